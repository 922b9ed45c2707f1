import type { Meta } from '@storybook/react-vite';
import { bricks } from '../examples/bricks/bricks.ts';
import { invaders, reskin } from '../src/engine.ts';
import { Arcade } from '../src/index.ts';
import { showingCode } from './code.ts';
import { contactSheet } from './contact-sheet.tsx';
import { drawn } from './drawn.ts';
import { HeldStill } from './held-still.tsx';
import { heldIn, type PhaseStory } from './phase-story.ts';

/** A game from `defineGame` gets the whole cabinet: attract mode, turns, menus, looks and high scores. */
const meta: Meta<typeof HeldStill> = {
  title: 'Your own game',
  component: HeldStill,
  args: { game: bricks },
  parameters: { controls: { disable: true }, docs: { ...contactSheet } },
};
export default meta;

/** The game in examples/bricks. Click it, or give it the focus and press Enter. */
export const Bricks: PhaseStory = {
  render: () => <Arcade game={bricks} storage={false} />,
  parameters: showingCode(`import { Arcade } from 'timecapsule-arcade';
import { bricks } from './bricks.ts';

export const Page = () => <Arcade game={bricks} />;`),
  async play({ canvas }) {
    const root = canvas.getByRole('region', { name: 'Bricks' });
    await drawn(root);
  },
};

/** A blast is one more kind of flyer, and one more meeting. */
export const BombGoingOff = heldIn('playing', 'Wave 3', { wave: 3, until: (game) => game.seen('blast')[0], linger: 4 });

/** The game machine runs the turns, so Bricks has no code for them. */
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
