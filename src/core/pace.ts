import type { Mix } from './mix.ts';
import { record, wholeNumber } from './validate.ts';

/** An hour, in frames. */
export const LONGEST_WAIT = 216_000;

/** Why a player is about to enter the field. */
export interface Turn {
  /** The game began, a life was lost and the same player goes on, the other player takes over, or a wave starts afresh. */
  readonly cause: 'coin' | 'death' | 'handover' | 'wave';
  /** Whether this player has yet to play. */
  readonly first: boolean;
  /** Whether the player who hands over has no lives left. */
  readonly afterLastLife: boolean;
  readonly players: number;
}

/** The frames that pass, in this order, before the player enters. */
export interface Opening {
  /** Before a handover, the last player's field stands still. */
  readonly hold?: number;
  /** A banner says who is up. */
  readonly banner?: number;
  /** The player is in the TimeCapsule. */
  readonly capsule: number;
}

/** A game's timing between lives, turns and waves, in frames. The game machine is the same for every game. */
export interface Pace {
  opening(turn: Turn): Opening;
  /** Readies the field of a player who has played before, as a turn opens. */
  resume?(mix: Mix, turn: Turn): void;
  /** Keeps the player in the TimeCapsule until this holds. */
  playerMayEnter?(mix: Mix): boolean;
  /** From the end of the player's explosion to the end of the turn. */
  readonly afterExplosion: number;

  /** From a cleared wave to the next. */
  readonly betweenWaves: number;
  /** Holds the next wave back until this holds. */
  waveMayEnter?(mix: Mix): boolean;
  /** Whether each wave empties the mix and starts again from the coin. If not, the player flies on between waves. */
  readonly freshWaves: boolean;

  /** How many extra lives a score has earned in all. */
  extraLives(score: number): number;
  /** Whether the flyers keep moving behind "Game over". */
  readonly driftsOn: boolean;
}

export const DEFAULT_PACE: Pace = {
  opening: ({ cause, players }) => ({
    hold: 30,
    banner: cause === 'handover' || (cause === 'coin' && players > 1) ? 90 : 0,
    capsule: 60,
  }),
  afterExplosion: 0,
  betweenWaves: 60,
  freshWaves: true,
  extraLives: () => 0,
  driftsOn: false,
};

/** Calls `opening`, and checks what it returns. */
export function openingOf(pace: Pace, turn: Turn): Required<Opening> {
  const name = 'what pace.opening returns';
  const { hold = 0, banner = 0, capsule } = record(name, pace.opening(turn), ['hold', 'banner', 'capsule']);
  const frames = (key: keyof Opening, got: number): number => wholeNumber(`${key} in ${name}`, 0, LONGEST_WAIT, got);
  return { hold: frames('hold', hold), banner: frames('banner', banner), capsule: frames('capsule', capsule) };
}

/** Calls `extraLives`, and checks what it returns. */
export function extraLivesOf(pace: Pace, score: number): number {
  return wholeNumber('what pace.extraLives returns', 0, 1e9, pace.extraLives(score));
}
