// What the page and the server agree on.

export const GAME = 'invaders';
/** Every option but the seed, which is the day's. */
export const ROUND = { timeLimit: 60, players: 1, lives: 3, wave: 1 } as const;
export const PRIZE_SCORE = 500;
export const LONGEST_NAME = 32;

export interface Line {
  readonly number: number;
  readonly name: string;
  readonly score: number;
  readonly run: string;
}

/** GET /api/today */
export interface Today {
  /** In UTC, as 2027-01-31. */
  readonly day: string;
  readonly seed: number;
  readonly lines: readonly Line[];
}

/** POST /api/scores. It has no score: the server finds that out by playing the run. */
export interface Entry {
  /** Made by the page, so that sending twice is safe. Whoever has it can ask for the prize again, so it is never shown. */
  readonly id: string;
  readonly name: string;
  readonly run: string;
}

export interface Receipt {
  /** The line's. */
  readonly number: number;
  readonly day: string;
  readonly score: number;
  readonly rank: number;
  readonly prize: string | null;
}
