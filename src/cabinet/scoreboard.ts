import { HostScores } from './host-scores.ts';
import { LocalScores } from './local-scores.ts';
import type { GameResult } from './play.ts';
import { type NewScore, newId, type Row, type ScoreEntry, type ScoreStore, topTen } from './scores.ts';
import type { Records } from './storage.ts';

export interface BoardEntry extends ScoreEntry {
  /** Whether it came from the last game. */
  readonly fresh: boolean;
}

/** A table, as it is shown. */
export interface Board {
  readonly entries: readonly BoardEntry[];
  /** Whether the host's store has failed. */
  readonly offline: boolean;
}

/** A high score of the last game. */
interface Claim {
  readonly table: string;
  readonly result: GameResult;
  entry: NewScore;
  signed?: boolean;
}

/** The high scores. A score is kept on this device from the moment that its game ends, whatever the host's store does. */
export class Scoreboard {
  board: Board = { entries: [], offline: false };

  readonly #local: LocalScores;
  readonly #host: HostScores;
  readonly #store: () => ScoreStore | undefined;
  #claims: readonly Claim[] = [];
  #table = '';
  #hosted = false;
  /** An inline store is a new one on every render, so a change of store is followed only once a screen. */
  #followed = false;

  constructor(records: Records, store: () => ScoreStore | undefined, changed: () => void) {
    this.#local = new LocalScores(records);
    this.#store = store;
    this.#host = new HostScores(() => {
      this.#compose();
      changed();
    });
  }

  /** Shows a table. It costs nothing unless the table, the store or the screen is new. */
  show(table: string, newScreen?: 'board' | 'other'): void {
    const store = this.#store();
    const asked = this.#host.asked(table);
    if (newScreen) this.#followed = false;
    const swapped = asked && asked !== store && !this.#followed;
    if (store && (!asked || swapped || newScreen === 'board')) {
      if (swapped) this.#followed = true;
      this.#host.ask(store, table);
    }
    // Read anew for each screen, since another tab or game may have added to it.
    if (newScreen || table !== this.#table || this.#hosted !== !!store) {
      this.#table = table;
      this.#hosted = !!store;
      this.#deliver();
      this.#compose();
    }
  }

  /** Enters a game's scores, unsigned, and returns the players who have made the table. */
  admit(table: string, result: GameResult): number[] {
    this.#host.forget();
    const earned = result.scores
      .map((score, index): NewScore => ({ id: newId(index + 1), player: index + 1, initials: '---', score }))
      .filter(({ score }) => score > 0);
    // A site-wide board may be out of reach, so a place on the visitor's own is worth signing too.
    const placed = [this.#rows(table), this.#local.top(table)].flatMap((rows) => topTen([...rows, ...earned]));
    this.#claims = earned.filter((entry) => placed.includes(entry)).map((entry) => ({ table, result, entry }));
    for (const { entry } of this.#claims) this.#local.put(table, entry);
    return this.#claims.map(({ entry }) => entry.player);
  }

  /** Keeps a player's initials as they are being entered. The host's store hears only of those that are done. */
  sign(player: number, initials: string, done: boolean): void {
    const claim = this.#claims.find(({ entry }) => entry.player === player);
    if (!claim) return;
    claim.entry = { ...claim.entry, initials };
    claim.signed ||= done;
    this.#local.put(claim.table, claim.entry);
    this.#deliver();
    this.#compose();
  }

  /** Sends the scores that nobody stayed to sign, as they stand. */
  signTheRest(): void {
    for (const claim of this.#claims) claim.signed = true;
    this.#deliver();
  }

  #deliver(): void {
    const store = this.#store();
    for (const { table, entry, result, signed } of this.#claims) {
      if (store && signed) this.#host.add(store, table, entry, result);
    }
  }

  /** The host's table while its store answers, and otherwise the visitor's own. */
  #rows(table: string): Row[] {
    return (this.#hosted && this.#host.rows(table)) || this.#local.top(table);
  }

  #compose(): void {
    const table = this.#table;
    const rows = this.#rows(table);
    const fresh = this.#claims.filter((claim) => claim.table === table).map(({ entry }) => entry);
    const unlisted = fresh.filter(({ id }) => !rows.some((row) => row.id === id));
    const board: Board = {
      entries: topTen([...rows, ...unlisted]).map(({ id, initials, score }) => ({
        initials,
        score,
        fresh: fresh.some((entry) => entry.id === id),
      })),
      offline: this.#hosted && this.#host.failing(table),
    };
    if (JSON.stringify(board) !== JSON.stringify(this.board)) this.board = board;
  }
}
