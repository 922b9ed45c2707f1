import type { ArcadeProps, GameName } from '../src/index.ts';

export interface GameCase {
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

export interface Variant {
  readonly name: string;
  readonly props: ArcadeProps;
  /** What must be drawing. It also says which floor the variant is held to. */
  readonly renderer: 'webgl' | 'canvas';
}

export const VARIANTS: readonly Variant[] = [
  { name: 'WebGL', props: {}, renderer: 'webgl' },
  { name: 'crt', props: { look: 'crt' }, renderer: 'webgl' },
  { name: '3d', props: { look: '3d' }, renderer: 'webgl' },
  { name: 'canvas', props: { renderer: 'canvas' }, renderer: 'canvas' },
];

export interface Screen {
  readonly name: string;
  readonly viewport: { readonly width: number; readonly height: number };
  readonly deviceScaleFactor: number;
}

/** The Arcade takes the size that it would by default: the page's width, up to 85% of the viewport's height. */
export const SMALL: Screen = { name: 'small', viewport: { width: 448, height: 640 }, deviceScaleFactor: 1 };

export const SCREENS: readonly Screen[] = [
  SMALL,
  { name: 'phone', viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
  { name: 'full-HD', viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 1 },
];
