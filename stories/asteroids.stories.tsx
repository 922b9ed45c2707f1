import type { Meta } from '@storybook/react-vite';
import { asteroids } from '../src/engine.ts';
import { contactSheet } from './contact-sheet.tsx';
import { HeldStill } from './held-still.tsx';
import { heldIn } from './phase-story.ts';

/**
 * Nothing here is posed. In each story a Driver plays a real game on a manual clock, up to the moment that it names.
 * Click one, and it goes on from there with you at the controls.
 */
const meta: Meta<typeof HeldStill> = {
  title: 'Phases/Asteroids',
  component: HeldStill,
  args: { game: asteroids },
  parameters: { controls: { disable: true }, docs: { ...contactSheet } },
};
export default meta;

/** The demo is an ordinary session, whose buttons come from a Driver. With this seed it runs its full length. */
export const Attract = heldIn('attract', 'Asteroids', { seed: 2, linger: 600 });

/** The second page of attract mode, from the game's `prizes`. */
export const ScoreTable = heldIn('attract', '1000 points', { seed: 2, linger: 2150 });

/** The third, from its `controls`. */
export const HowToPlay = heldIn('attract', 'Hyperspace', { seed: 2, linger: 2450 });

/** A banner comes before the first ship. */
export const Respawning = heldIn('respawning', 'Player 1', { until: ({ frame }) => frame === 60 });

/** The third wave, under fire from a saucer. */
export const Playing = heldIn('playing', 'Wave 3', { wave: 3, until: (game) => game.seen('saucerShot')[0], linger: 8 });

/** The cabinet has stopped stepping the session. */
export const Paused = heldIn('paused', 'Resume', { until: ({ hud }) => hud.score >= 500, paused: true });

/** The life is taken only when the explosion ends. */
export const PlayerExploding = heldIn('playerExploding', 'Lives 3', {
  until: 'playerExploding',
  linger: 20,
});

/** The next wave waits in a TimeCapsule of its own. */
export const WaveCleared = heldIn('waveCleared', 'Wave 1 cleared', {
  lives: 9,
  until: 'waveCleared',
  linger: 4,
});

/** `onGameOver` has just fired. */
export const GameOver = heldIn('gameOver', 'Game over', { until: 'gameOver', linger: 60 });

/** The first player is up again, behind a banner, with the rocks where they were left. */
export const TwoPlayers = heldIn('respawning', /Player 1\D*0*[1-9].*Player 2\D*0*[1-9]/, {
  players: 2,
  until: ({ hud }) => hud.player === 1 && hud.scores[1],
  linger: 30,
});
