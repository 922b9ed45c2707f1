import { expect } from 'storybook/test';
import { Controls } from '../../src/components/overlay/controls.tsx';
import { TouchControls } from '../../src/components/overlay/touch-controls.tsx';
import { HeldButtons } from '../../src/input/held-buttons.ts';
import { contactSheet } from '../contact-sheet.tsx';
import { Glass, type GlassProps } from './glass.tsx';
import { PARTS, type PartMeta, type PartStory, showing } from './part-story.tsx';

/** The help and the touch buttons are both made from the `controls` that a game declares. */
const meta: PartMeta = { ...PARTS, title: 'Overlay/Controls', parameters: { docs: { ...contactSheet } } };
export default meta;

function touching(buttons: number, args: GlassProps): PartStory {
  const held = new HeldButtons();
  return {
    args,
    render: (state) => (
      <Glass {...state}>
        <TouchControls buttons={held} />
      </Glass>
    ),
    async play({ canvas }) {
      await expect(canvas.getAllByRole('button')).toHaveLength(buttons);
    },
  };
}

/** `Controls`, as a page of attract mode. */
export const HowToPlay = showing(Controls, 'How to play', { screen: 'howToPlay' });

/** From a menu, it adds Mute and the way back. */
export const FromTheMenu = showing(Controls, /Hyperspace.*Mute.*Back/, { screen: 'controls', game: 'asteroids' });

/** It follows the `keys` prop. */
export const Remapped = showing(Controls, /Fire\s*↑/, { screen: 'controls', keys: { fire: 'ArrowUp' } });

/** `TouchControls`, on a phone held upright. */
export const InvadersTouch = touching(3, { touch: 'below' });

/** Five buttons for two thumbs. */
export const AsteroidsTouch = touching(5, { touch: 'below', game: 'asteroids' });

/** On a phone on its side, they flank the field. */
export const TouchAtTheSides = touching(5, { touch: 'sides', game: 'asteroids' });
