import type { Meta } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { bricks } from '../examples/bricks/bricks.ts';
import { invaders, reskin } from '../src/engine.ts';
import { Arcade } from '../src/index.ts';
import { HeldStill } from './held-still.tsx';
import { heldIn, type PhaseStory } from './phase-story.ts';

const meta: Meta<typeof HeldStill> = {
  title: 'Your own game',
  component: HeldStill,
  args: { game: bricks },
  parameters: { controls: { disable: true } },
};
export default meta;

/** The game in examples/bricks. Click it, or give it the focus and press Enter. */
export const Bricks: PhaseStory = {
  render: () => <Arcade game={bricks} />,
  async play({ canvas }) {
    const root = canvas.getByRole('region', { name: 'Bricks' });
    await waitFor(() => expect(root).toHaveAttribute('data-renderer'), { timeout: 30_000 });
  },
};

export const BombGoingOff = heldIn('playing', 'Wave 3', { wave: 3, until: (game) => game.seen('blast')[0], linger: 4 });

export const SecondPlayerUp = heldIn('playing', 'Player 2', {
  players: 2,
  until: ({ hud, phase }) => hud.player === 2 && phase === 'playing',
  linger: 10,
});

const logo = `
  ...##...###.#...#.####..
  ..#..#.#....##.##.#.....
  ..####.#....#.#.#.###...
  ..#..#.#....#...#.#.....
  ..#..#..###.#...#.####..`;

/** Space Invaders with one sprite replaced, by `reskin`. */
export const LogoAsSaucer = heldIn('playing', 'Wave 2', {
  game: reskin(invaders, { id: 'acme-invaders', title: 'Acme Invaders', sprites: { saucer: logo } }),
  wave: 2,
  until: (game) => game.seen('saucer')[0],
  linger: 90,
});
