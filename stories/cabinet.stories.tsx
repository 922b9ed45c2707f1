import type { Meta } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { invaders } from '../src/engine.ts';
import { drawn } from './drawn.ts';
import { HeldStill, type HeldStillProps } from './held-still.tsx';
import type { PhaseStory } from './phase-story.ts';

const meta: Meta<typeof HeldStill> = {
  title: 'Phases/Through the menus',
  // A docs page runs no clicks, so it would show none of these screens.
  tags: ['!autodocs'],
  component: HeldStill,
  args: { game: invaders, renderer: 'canvas' },
  // The game is played up to its moment only once, so a later change of args would do nothing.
  parameters: { controls: { disable: true } },
};
export default meta;

/** A story that clicks its way to a screen, and checks that the screen shows some words. */
function behind(buttons: readonly string[], words: RegExp, args: Partial<HeldStillProps> = {}): PhaseStory {
  return {
    args,
    async play({ canvas, userEvent }) {
      const root = canvas.getByRole('region');
      await drawn(root);
      for (const name of buttons) await userEvent.click(canvas.getByRole('button', { name }));
      await expect(root).toHaveTextContent(words);
    },
  };
}

export const Menu = behind(['Menu'], /2 players/);

export const PauseMenu = behind([], /Restart/, { until: ({ hud }) => hud.score >= 100, paused: true });

export const Settings = behind(['Menu', 'Settings'], /Hold to fire On/);

/** For a competition, only the sound can be changed. */
export const LockedSettings = behind(['Menu', 'Settings'], /Hold to fire Off/, {
  lockSettings: true,
  settings: { holdToFire: false },
});

export const Controls = behind(['Menu', 'Controls'], /Fire\s*Space/);

export const RemappedControls = behind(['Menu', 'Controls'], /Fire\s*↑/, { keys: { fire: 'ArrowUp' } });

export const Initials = behind(['Letter 2: next'], /▲A▼▲B▼▲A▼/, {
  lives: 1,
  until: 'gameOver',
  linger: 100,
});
