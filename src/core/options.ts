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
}

export type SomeOptions = { readonly [Name in keyof GameOptions]?: number | undefined };

export const DEFAULT_OPTIONS: GameOptions = { seed: 0, players: 1, lives: 3, wave: 1 };

const RANGES = { seed: [0, 0xffff_ffff], players: [1, 2], lives: [1, 99], wave: [1, 999] } as const;

export const OPTION_NAMES: readonly string[] = Object.keys(RANGES);

export function checkOptions(given: { readonly [Name in keyof GameOptions]?: unknown }): GameOptions {
  const check = (name: keyof GameOptions): number => {
    const [low, high] = RANGES[name];
    return wholeNumber(name, low, high, given[name] === undefined ? DEFAULT_OPTIONS[name] : given[name]);
  };
  return { seed: check('seed'), players: check('players'), lives: check('lives'), wave: check('wave') };
}
