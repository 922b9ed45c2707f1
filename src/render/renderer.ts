import type { ShownSession } from '../cabinet/play.ts';
import type { Look } from '../cabinet/settings.ts';
import type { Outline } from '../core/outline.ts';
import type { Picture } from '../core/picture.ts';
import type { Damage } from './damage.ts';
import type { Images } from './images.ts';

/** Red, green and blue, from 0 to 1. */
export type Rgb = readonly [number, number, number];

/** The theme's colours. */
export interface Palette {
  /** By `Ink`. */
  readonly inks: readonly Rgb[];
}

/** All that a renderer needs for one frame. It is the same object each time. */
export interface Stage {
  session: ShownSession;
  /** Whether it is the demo's. */
  attract: boolean;
  readonly picture: Picture;
  images: Images | undefined;
  readonly damage: Damage;
  palette: Palette;
  look: Look;
  /** The canvas, in device pixels. */
  width: number;
  height: number;
  /** Whether it has fewer of them than its box, to spare a slow device. */
  stretched: boolean;
  /** Frames since the first picture, and since the last. Effects keep time by these, so they stop when the game does. */
  time: number;
  elapsed: number;
  /** Whether the visitor has asked for reduced motion. */
  calm: boolean;
}

export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  /** Says whether the picture is up. One that is not ready calls `onReady` when it is. */
  draw(): boolean;
  dispose(): void;
}

export interface WebglListeners {
  onReady(): void;
  /** A look's code has come, or else this one's has not. */
  onLook(missing: Look | undefined): void;
  /** The look needs a context with a depth buffer, and so a new renderer. */
  onOutgrown(): void;
  onLost(): void;
  onRestored(): void;
}

/** Starts to draw the stage with WebGL, on a canvas of its own. It throws if it cannot. */
export type CreateRenderer = (stage: Stage, listeners: WebglListeners) => Renderer;

/** An outline's lines are this part of the field's height wide, but at least so many device pixels. */
export const LINE_WIDTH = 1 / 380;
export const THINNEST_LINE = 1.4;

/** Dots are fatter than lines, or a shot would be too faint to dodge. */
export function weightOf({ paths }: Outline): number {
  return paths[0]?.length === 2 ? 2 : 1;
}

export function cssColour(ink: Rgb): string {
  return `rgb(${ink.map((part) => Math.round(255 * part)).join()})`;
}
