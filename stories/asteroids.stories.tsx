import type { Meta } from '@storybook/react-vite';
import { asteroids } from '../src/engine.ts';
import { HeldStill } from './held-still.tsx';
import { heldIn } from './phase-story.ts';

const meta: Meta<typeof HeldStill> = {
  title: 'Phases/Asteroids',
  component: HeldStill,
  args: { game: asteroids },
  parameters: { controls: { disable: true } },
};
export default meta;

// With this seed the demo runs its full length.
export const Attract = heldIn('attract', 'Asteroids', { seed: 2, linger: 600 });
export const ScoreTable = heldIn('attract', '1000 points', { seed: 2, linger: 2150 });
export const HowToPlay = heldIn('attract', 'Hyperspace', { seed: 2, linger: 2450 });
export const Respawning = heldIn('respawning', 'Player 1', { until: ({ frame }) => frame === 60 });
export const Playing = heldIn('playing', 'Wave 3', { wave: 3, until: (game) => game.seen('saucerShot')[0], linger: 8 });
export const Paused = heldIn('paused', 'Resume', { until: ({ hud }) => hud.score >= 500, paused: true });
export const PlayerExploding = heldIn('playerExploding', 'Lives 3', {
  until: ({ phase }) => phase === 'playerExploding',
  linger: 20,
});
export const WaveCleared = heldIn('waveCleared', 'Wave 1 cleared', {
  lives: 9,
  until: ({ phase }) => phase === 'waveCleared',
  linger: 4,
});
export const GameOver = heldIn('gameOver', 'Game over', { until: ({ phase }) => phase === 'gameOver', linger: 60 });

/** The first player is up again, behind a banner, with the rocks where they were left. */
export const TwoPlayers = heldIn('respawning', /Player 1\D*0*[1-9].*Player 2\D*0*[1-9]/, {
  players: 2,
  until: ({ hud }) => hud.player === 1 && hud.scores[1],
  linger: 30,
});
