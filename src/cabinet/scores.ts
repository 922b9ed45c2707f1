import { DEFAULT_OPTIONS, type SomeOptions } from '../core/options.ts';
import { cutName } from '../machines/name.ts';
import type { NewScore, ScoreEntry } from '../machines/score-machine.ts';
import type { Row } from '../machines/scoreboard-machine.ts';
import type { GameResult } from './match.ts';

/** A high-score board of the host's own. */
export interface ScoreStore {
  /** The best entries of a table, in any order. */
  top(table: string): Promise<readonly ScoreEntry[]>;
  /** Called for each high score, once it is signed. If it rejects, up to twice more, with the same `entry.id`. */
  add(table: string, entry: NewScore, result: GameResult): Promise<unknown>;
}

const TABLE_LENGTH = 10;

/** The game's id, and after it whatever was changed: `invaders`, or `invaders/lives-5/wave-3/time-60/goal-1000/slow`. */
export function tableName(game: string, options: SomeOptions, slow: boolean): string {
  const { lives = DEFAULT_OPTIONS.lives, wave = DEFAULT_OPTIONS.wave, timeLimit, goal } = options;
  const changes = [
    lives !== DEFAULT_OPTIONS.lives && `lives-${lives}`,
    wave !== DEFAULT_OPTIONS.wave && `wave-${wave}`,
    timeLimit && `time-${timeLimit}`,
    goal && `goal-${goal}`,
    slow && 'slow',
  ];
  return [game, ...changes].filter(Boolean).join('/');
}

/** Ids sort as text into the order of time, and of player within a game. */
export function newId(player: number): string {
  return `${Date.now().toString(36).padStart(9, '0')}-${player}${Math.random().toString(36).slice(2, 8)}`;
}

/** The entry in something that came from storage or a server, if it holds one. */
export function readEntry(value: unknown, id: unknown): Row | undefined {
  const { initials, score, run } = (value ?? {}) as Partial<ScoreEntry>;
  if (typeof initials !== 'string' || typeof score !== 'number' || !Number.isSafeInteger(score) || score < 0)
    return undefined;
  return { id, initials: cutName(initials), score, ...(typeof run === 'string' && { run }) };
}

/** Of equal scores, the one listed first stays ahead. */
export function topTen<E extends ScoreEntry>(entries: readonly E[]): E[] {
  return entries.toSorted((one, other) => other.score - one.score).slice(0, TABLE_LENGTH);
}
