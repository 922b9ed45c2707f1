import type { Meta } from '@storybook/react-vite';
import { invaders } from '../src/engine.ts';
import { HeldStill } from './held-still.tsx';
import { heldIn } from './phase-story.ts';

const meta: Meta<typeof HeldStill> = {
  title: 'Phases/Space Invaders',
  component: HeldStill,
  args: { game: invaders },
  parameters: { controls: { disable: true } },
};
export default meta;

export const Attract = heldIn('attract', 'Space Invaders', { linger: 600 });
export const ScoreTable = heldIn('attract', '30 points', { linger: 2150 });
export const HowToPlay = heldIn('attract', 'How to play', { linger: 2450 });
export const Respawning = heldIn('respawning', 'Wave 1', { until: ({ frame }) => frame === 38 });
export const Playing = heldIn('playing', 'Wave 2', { wave: 2, until: (game) => game.seen('saucer')[0], linger: 90 });
export const Paused = heldIn('paused', 'Resume', { until: ({ hud }) => hud.score >= 200, paused: true });
export const PlayerExploding = heldIn('playerExploding', 'Lives 3', {
  until: ({ phase }) => phase === 'playerExploding',
  linger: 12,
});
export const WaveCleared = heldIn('waveCleared', 'Wave 1 cleared', {
  // One of the few games in which the rookie gets that far.
  seed: 2,
  lives: 99,
  until: ({ phase }) => phase === 'waveCleared',
  linger: 4,
});
export const GameOver = heldIn('gameOver', 'Game over', { until: ({ phase }) => phase === 'gameOver', linger: 60 });
