import { wholeNumber } from './validate.ts';

/** How a game starts. With the same buttons, the same options give the same game. */
export interface GameOptions {
  /** Any 32-bit unsigned integer. */
  readonly seed: number;
  /** 1 or 2, taking turns. */
  readonly players: number;
  /** 1 to 99, for each player. */
  readonly lives: number;
  /** The first wave, 1 to 999. */
  readonly wave: number;
  /** Seconds of game time for each player, 1 to 3,600. */
  readonly timeLimit?: number;
  /** The points that win the game, 1 to a billion. */
  readonly goal?: number;
}

export type SomeOptions = { readonly [Name in keyof GameOptions]?: number | undefined };

export const DEFAULT_OPTIONS: GameOptions = { seed: 0, players: 1, lives: 3, wave: 1 };

const RANGES = {
  seed: [0, 0xffff_ffff],
  players: [1, 2],
  lives: [1, 99],
  wave: [1, 999],
  timeLimit: [1, 3600],
  goal: [1, 1e9],
} as const;

export const OPTION_NAMES: readonly string[] = Object.keys(RANGES);

/** An option that has no default is left out unless it is given. */
export function checkOptions(given: { readonly [Name in keyof GameOptions]?: unknown }): GameOptions {
  const options = { ...DEFAULT_OPTIONS };
  for (const name of OPTION_NAMES as (keyof GameOptions)[]) {
    const [low, high] = RANGES[name];
    if (given[name] !== undefined) options[name] = wholeNumber(name, low, high, given[name]);
  }
  return options;
}
