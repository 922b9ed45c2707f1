import { wholeNumber } from '../core/refusal.ts';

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

export function checkOptions({
  seed = DEFAULT_OPTIONS.seed,
  players = DEFAULT_OPTIONS.players,
  lives = DEFAULT_OPTIONS.lives,
  wave = DEFAULT_OPTIONS.wave,
}: { readonly [Name in keyof GameOptions]?: unknown }): GameOptions {
  return {
    seed: wholeNumber('seed', 0, 0xffff_ffff, seed),
    players: wholeNumber('players', 1, 2, players),
    lives: wholeNumber('lives', 1, 99, lives),
    wave: wholeNumber('wave', 1, 999, wave),
  };
}
