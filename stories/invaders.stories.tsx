import type { Meta } from '@storybook/react-vite';
import { invaders } from '../src/engine.ts';
import { contactSheet } from './contact-sheet.tsx';
import { HeldStill } from './held-still.tsx';
import { heldIn } from './phase-story.ts';

/**
 * Nothing here is posed. In each story a Driver plays a real game on a manual clock, up to the moment that it names.
 * Click one, and it goes on from there with you at the controls.
 */
const meta: Meta<typeof HeldStill> = {
  title: 'Phases/Space Invaders',
  component: HeldStill,
  args: { game: invaders },
  parameters: { controls: { disable: true }, docs: { ...contactSheet } },
};
export default meta;

/** The demo is an ordinary session, whose buttons come from a Driver. */
export const Attract = heldIn('attract', 'Space Invaders', { linger: 600 });

/** The second page of attract mode, from the game's `prizes`. */
export const ScoreTable = heldIn('attract', '30 points', { linger: 2150 });

/** The third, from its `controls`. */
export const HowToPlay = heldIn('attract', 'How to play', { linger: 2450 });

/** The rack ripples in, while the cannon waits in its TimeCapsule. */
export const Respawning = heldIn('respawning', 'Wave 1', { until: ({ frame }) => frame === 38 });

/** The second wave, with the saucer overhead. */
export const Playing = heldIn('playing', 'Wave 2', { wave: 2, until: (game) => game.seen('saucer')[0], linger: 90 });

/** The cabinet has stopped stepping the session. */
export const Paused = heldIn('paused', 'Resume', { until: ({ hud }) => hud.score >= 200, paused: true });

/** The life is taken only when the explosion ends. */
export const PlayerExploding = heldIn('playerExploding', 'Lives 3', {
  until: 'playerExploding',
  linger: 12,
});

/** The next wave waits in a TimeCapsule of its own. */
export const WaveCleared = heldIn('waveCleared', 'Wave 1 cleared', {
  // One of the few games in which the rookie gets that far.
  seed: 2,
  lives: 99,
  until: 'waveCleared',
  linger: 4,
});

/** `onGameOver` has just fired. */
export const GameOver = heldIn('gameOver', 'Game over', { until: 'gameOver', linger: 60 });

/** The second player is up. Each has a rack and shields of their own. */
export const TwoPlayers = heldIn('playing', /Player 1\D*0*[1-9].*Player 2\D*0*[1-9]/, {
  players: 2,
  until: ({ hud }) => hud.scores[1],
  linger: 30,
});
