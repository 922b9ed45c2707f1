import type { Meta } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { bricks } from '../examples/bricks/bricks.ts';
import { LOOKS } from '../src/cabinet/looks.ts';
import { asteroids, invaders } from '../src/engine.ts';
import { showingProps } from './code.ts';
import { HeldStill, type HeldStillProps } from './held-still.tsx';
import { heldIn, type PhaseStory } from './phase-story.ts';

/** Any game can be drawn in any look, and in your own colours. Each is held still until you click it. */
const meta: Meta<typeof HeldStill> = {
  title: 'Looks',
  component: HeldStill,
  parameters: { controls: { include: ['look', 'renderer'] } },
  argTypes: {
    look: { control: 'inline-radio', options: LOOKS },
    renderer: { control: 'inline-radio', options: ['auto', 'canvas'] },
  },
};
export default meta;

const INVADERS: HeldStillProps = { game: invaders, until: (game) => game.seen('saucer')[0], linger: 90, lives: 9 };
const ASTEROIDS: HeldStillProps = { game: asteroids, wave: 3, until: (game) => game.seen('saucerShot')[0], linger: 8 };
const BRICKS: HeldStillProps = { game: bricks, wave: 3, until: (game) => game.seen('blast')[0], linger: 4 };

const LIGHT = {
  '--arcade-background': '#f6f1e4',
  '--arcade-ink': '#1d2233',
  '--arcade-accent-1': '#0a7a3d',
  '--arcade-accent-2': '#c81e3c',
  '--arcade-accent-3': '#0b63c4',
  '--arcade-accent-4': '#9a5b00',
} as CSSProperties;

/** These only bring the game to the moment that is shown. */
const STAGING = { until: null, linger: null, lives: null, wave: null };

function inPlay(moment: HeldStillProps, props: Partial<HeldStillProps>): PhaseStory {
  const wording =
    moment.game === bricks
      ? { imports: ["import { bricks } from './bricks.ts';"], props: { ...STAGING, game: 'bricks' } }
      : { props: { ...STAGING, game: `"${moment.game.id}"` } };
  return { ...heldIn('playing', 'Wave', { ...moment, ...props }), parameters: showingProps(wording) };
}

export const InvadersClassic = inPlay(INVADERS, { look: 'classic' });
export const InvadersCrt: PhaseStory = { ...inPlay(INVADERS, { look: 'crt' }), name: 'Invaders CRT' };
export const Invaders3d: PhaseStory = { ...inPlay(INVADERS, { look: '3d' }), name: 'Invaders 3D' };
export const AsteroidsClassic = inPlay(ASTEROIDS, { look: 'classic' });
export const AsteroidsCrt: PhaseStory = { ...inPlay(ASTEROIDS, { look: 'crt' }), name: 'Asteroids CRT' };
export const Asteroids3d: PhaseStory = { ...inPlay(ASTEROIDS, { look: '3d' }), name: 'Asteroids 3D' };
export const BricksClassic = inPlay(BRICKS, { look: 'classic' });
export const BricksCrt: PhaseStory = { ...inPlay(BRICKS, { look: 'crt' }), name: 'Bricks CRT' };
export const Bricks3d: PhaseStory = { ...inPlay(BRICKS, { look: '3d' }), name: 'Bricks 3D' };

/** What a browser with no WebGL shows, whatever the look. */
export const CanvasFallback = inPlay(INVADERS, { renderer: 'canvas' });

export const LightTheme = inPlay(INVADERS, { look: 'classic', style: LIGHT });

/** The page shows through. */
export const TransparentBackground: PhaseStory = {
  ...inPlay(INVADERS, { look: '3d', style: { '--arcade-background': 'transparent' } as CSSProperties }),
  decorators: (Story) => (
    <div style={{ background: 'linear-gradient(160deg, #2b1055, #0b3c5d)' }}>
      <Story />
    </div>
  ),
};
