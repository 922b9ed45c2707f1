import type { ArcadeProps, GameName } from '../src/index.ts';

interface GameCase {
  readonly game: GameName;
  /** An early wave and a late one. */
  readonly waves: readonly number[];
  /** The visitor holds each of these keys in turn, and taps fire throughout. */
  readonly moves: readonly string[];
}

export const GAMES: readonly GameCase[] = [
  { game: 'invaders', waves: [1, 8], moves: ['ArrowRight', 'ArrowLeft'] },
  { game: 'asteroids', waves: [1, 8], moves: ['ArrowRight', 'ArrowLeft'] },
];

interface Variant {
  readonly name: string;
  readonly props: ArcadeProps;
  /** What must be drawing. It also says which floor the variant is held to. */
  readonly renderer: 'webgl' | 'canvas';
}

const VARIANTS: readonly Variant[] = [
  { name: 'classic', props: {}, renderer: 'webgl' },
  { name: 'crt', props: { look: 'crt' }, renderer: 'webgl' },
  { name: '3d', props: { look: '3d' }, renderer: 'webgl' },
  { name: 'canvas', props: { renderer: 'canvas' }, renderer: 'canvas' },
];

/** How a page holds the game. */
export const WAYS = ['component', 'element'] as const;
export type Way = (typeof WAYS)[number];

export interface Screen {
  readonly name: string;
  readonly viewport: { readonly width: number; readonly height: number };
  readonly deviceScaleFactor: number;
}

/** For counting, where the size does not matter and a device with no GPU should keep up. */
export const TINY: Screen = { name: 'tiny', viewport: { width: 224, height: 320 }, deviceScaleFactor: 1 };
export const PHONE: Screen = { name: 'phone', viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };
export const FULL_HD: Screen = { name: 'full-HD', viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 1 };

/** A game, drawn in one way. */
export interface Case extends Variant, GameCase {}

export const CASES: readonly Case[] = GAMES.flatMap((game) =>
  VARIANTS.map(({ name, props, renderer }) => ({
    ...game,
    name: `${game.game}, ${name}`,
    props: { game: game.game, seed: 0, ...props },
    renderer,
  })),
);
