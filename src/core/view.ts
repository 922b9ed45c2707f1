import type { Body } from './body.ts';

/** Where a game stands. When more than one applies, the one listed first wins. */
export const PHASES = ['gameOver', 'playerExploding', 'respawning', 'waveCleared', 'playing'] as const;
export type Phase = (typeof PHASES)[number];

export interface Hud {
  /** The score, lives and wave of whoever is up. Lives count the one in play. */
  readonly score: number;
  readonly lives: number;
  readonly wave: number;
  /** Who is up. */
  readonly player: 1 | 2;
  /** Every player's score. */
  readonly scores: readonly number[];
  /** With a time limit, the whole seconds that are left to whoever is up. */
  readonly secondsLeft?: number;
}

export function isForTwo({ scores }: Hud): boolean {
  return scores.length > 1;
}

/** What ended a game: the last life, the time limit, or a win. */
export type Ending = 'lives' | 'time' | 'goal';

/** What the screen announces between turns: who is up, or that this player is out. */
export type Banner = 'playerUp' | 'playerOut';

/** A visible flyer: its cell in field pixels, by the top-left corner, with y down. */
export interface FlyerView {
  id: number;
  kind: string;
  x: number;
  y: number;
  width: number;
  height: number;
  [detail: string]: string | number | boolean;
}

/** What a player can see of a game, and no more. */
export interface View {
  /** Steps taken. */
  readonly frame: number;
  readonly phase: Phase;
  readonly hud: Hud;
  readonly banner: Banner | null;
  /** What is visible, as fresh plain objects. */
  flyers(): FlyerView[];
}

export function describeBody(body: Body): FlyerView {
  const { id, kind, x, y, shape } = body;
  const { width, height } = shape;
  const view =
    shape.type === 'sprite'
      ? { id, kind, x, y, width, height }
      : { id, kind, x: x + shape.left, y: y + shape.top, width, height };
  return Object.assign(view, body.details?.());
}
