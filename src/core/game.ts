import type { Art, OutlineDefinition, SpriteDefinition } from './art.ts';
import type { Ink } from './body.ts';
import type { ButtonName } from './buttons.ts';
import type { Meeting } from './collider.ts';
import type { Driver } from './driver.ts';
import type { Flyer, Kind } from './flyer.ts';
import type { Mix } from './mix.ts';
import type { Pace } from './pace.ts';
import type { Sound } from './sound.ts';
import { invalid } from './validate.ts';

/** The playing field, in its own pixels. The origin is top left, and y runs down. */
export interface Field {
  readonly width: number;
  readonly height: number;
  /** Whether what crosses an edge is drawn and met on the other side too. */
  readonly wraps?: boolean;
}

/** A strip of coloured film across the screen, from `top` to just above `bottom`. */
export interface Band {
  readonly top: number;
  readonly bottom: number;
  readonly ink: Ink;
}

export const MOST_BANDS = 8;
export const FIRST_RULES = 1;
export const LAST_RULES = 9999;

/** A line of the score table in attract mode. With no `points`, the worth is a mystery. */
export interface Prize {
  readonly art: string;
  readonly points?: number;
  readonly ink?: Ink;
}

export type Cycle = readonly (Kind | Meeting)[];

/** All that tells one game from another. */
export interface GameDefinition<C extends Cycle = Cycle> {
  /** Tells the game apart, in results and high scores: lower-case letters, digits and hyphens. */
  readonly id: string;
  readonly title: string;
  readonly field: Field;
  /** The version of its rules, which its runs name. Raise it when the same buttons would give another game. @default 1 */
  readonly rules?: number;

  /**
   * The order of work in a frame: every kind of flyer, where it acts, and every meeting, where it is tried.
   * TimeCapsule acts first unless it is listed.
   */
  readonly cycle: C;
  /** The flyers that a player's field starts with. */
  coin?(mix: Mix): readonly Flyer[];
  /** The flyers of a wave. `mix.status.hud.wave` is its number. */
  wave(mix: Mix): readonly Flyer[];
  /** A new player, to be buried in a TimeCapsule. Its kind is `player`. */
  player(mix: Mix): Flyer;
  /** When turns, lives and waves come. */
  readonly pace?: Partial<Pace>;

  readonly sprites?: Readonly<Record<string, SpriteDefinition>>;
  readonly outlines?: Readonly<Record<string, OutlineDefinition>>;
  /** With bands, even none, the screen is a one-colour tube under film. Without, each body shows its own ink. */
  readonly bands?: readonly Band[];
  /** What each cue sounds like, by its name. The cabinet itself cues `extraLife` and `countdown`. A cue with no sound is silent. */
  readonly sounds?: Readonly<Record<string, Sound>>;
  /** The art that stands for a spare life. */
  readonly lifeIcon?: string;
  readonly prizes?: readonly Prize[];
  /** The buttons that the game uses, each with a word for what it does. */
  readonly controls?: Readonly<Partial<Record<ButtonName, string>>>;
  /** While Fire is held, the cabinet presses it anew every so many frames: 2 or more. @default 10 */
  readonly fireRepeat?: number;
  /** Buttons that the cabinet presses for one frame, however long the visitor holds them. */
  readonly pressOnce?: readonly ButtonName[];
  /** Makes the Driver that plays the demo. */
  readonly rookie?: () => Driver;
  /** Imports the maker of a better Driver, for `<Arcade driver="ace">`. */
  readonly ace?: () => Promise<() => Driver>;
}

/** A checked definition, with its defaults filled in and its art ready to use. */
export interface Game extends GameDefinition {
  readonly rules: number;
  readonly art: Art;
  readonly pace: Pace;
  readonly controls: NonNullable<GameDefinition['controls']>;
  readonly rookie: () => Driver;
}

export function isGame(value: unknown): value is Game {
  return (value as Partial<Game> | null | undefined)?.art instanceof Map;
}

export function checkId(id: unknown): string {
  if (typeof id === 'string' && /^[a-z0-9-]{1,40}$/.test(id)) return id;
  throw invalid("A game's id", '1 to 40 lower-case letters, digits and hyphens', id);
}
