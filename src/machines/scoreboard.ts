import { LocalScores } from './local-scores.ts';
import type { GameResult } from './play.ts';
import type { Records } from './records.ts';
import { type NewScore, readEntry, type ScoreEntry, type ScoreStore, topTen } from './scores.ts';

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

/** A high score on its way to the host's store. */
interface Claim {
  readonly table: string;
  readonly result: GameResult;
  entry: NewScore;
  signed: boolean;
}

/** How long the host's store may take. It is real time, since frames stop while nobody looks. */
const PATIENCE_MS = 5000;
/** Of a longer answer, the rest is not read. */
const MOST_ENTRIES = 10_000;

/** The high scores. A score is kept on this device from the moment that its game ends, whatever the host's store does. */
export class Scoreboard {
  board: Board = { entries: [], offline: false };

  readonly #local: LocalScores;
  readonly #store: () => ScoreStore | undefined;
  readonly #changed: () => void;
  /** What the host's store last said of each table, or null if it failed to. */
  readonly #hosts = new Map<string, readonly ScoreEntry[] | null>();
  /** Those that the host's store does not have yet. */
  #claims: Claim[] = [];
  #latest: readonly Claim[] = [];
  readonly #troubled = new Set<string | Claim>();
  #table = '';

  constructor(records: Records, store: () => ScoreStore | undefined, changed: () => void) {
    this.#local = new LocalScores(records);
    this.#store = store;
    this.#changed = changed;
  }

  /** Shows a table. The host's store is asked for it once, and again after each score that it is sent. */
  show(table: string): void {
    this.#table = table;
    if (!this.#hosts.has(table)) void this.#fetch(table);
    this.#compose();
  }

  /** Enters a game's scores, unsigned, and returns the players who have made the table. */
  admit(table: string, result: GameResult): number[] {
    this.signTheRest();
    this.show(table);
    const time = Date.now().toString(36);
    const entries = result.scores.map((score, index): NewScore => {
      const id = `${time}-${index + 1}${Math.random().toString(36).slice(2, 8)}`;
      return { id, player: index + 1, initials: '---', score };
    });
    const earned = entries.filter(({ score }) => score > 0);
    // A site-wide board may be out of reach, so a place on the visitor's own is worth signing too.
    const ranked = [...topTen([...this.board.entries, ...earned]), ...topTen([...this.#local.top(table), ...earned])];
    this.#latest = earned
      .filter((entry) => ranked.includes(entry))
      .map((entry) => ({ table, result, entry, signed: false }));
    this.#claims.push(...this.#latest);
    for (const { entry } of this.#latest) this.#local.put(table, entry);
    this.#compose();
    return this.#latest.map(({ entry }) => entry.player);
  }

  sign(player: number, initials: string): void {
    const claim = this.#latest.find(({ entry }) => entry.player === player);
    if (!claim) return;
    claim.entry = { ...claim.entry, initials };
    this.#local.put(claim.table, claim.entry);
    void this.#send(claim);
    this.#compose();
  }

  /** Sends the scores that nobody stayed to sign. */
  signTheRest(): void {
    for (const claim of this.#latest) void this.#send(claim);
  }

  async #send(claim: Claim): Promise<void> {
    if (claim.signed) return;
    claim.signed = true;
    const store = this.#store();
    if (store) {
      const sent = await this.#ask(claim, () => store.add(claim.table, claim.entry, claim.result));
      if (!sent) return;
    }
    await this.#fetch(claim.table, claim);
  }

  /** Once the answer is in, it holds the claim that was sent, which is then no longer shown besides. */
  async #fetch(table: string, sent?: Claim): Promise<void> {
    const store = this.#store();
    const settle = (): void => {
      this.#claims = this.#claims.filter((claim) => claim !== sent);
    };
    if (!store) return settle();
    if (!this.#hosts.has(table)) this.#hosts.set(table, null);
    await this.#ask(table, async () => {
      const answer: unknown = await store.top(table);
      if (!Array.isArray(answer)) throw new TypeError('Not a list.');
      const entries = answer.slice(0, MOST_ENTRIES).map(readEntry);
      const sound = entries.filter((entry) => entry !== undefined);
      if (sound.length > 0 || entries.length === 0) {
        this.#hosts.set(table, topTen(sound));
        settle();
      }
      if (sound.length < entries.length) throw new TypeError('Not an entry.');
    });
  }

  /** Says whether the store did the work. A late answer still counts, and takes the message away. */
  async #ask(subject: string | Claim, work: () => Promise<unknown>): Promise<boolean> {
    const note = (well: boolean): boolean => {
      clearTimeout(timer);
      if (well) this.#troubled.delete(subject);
      else this.#troubled.add(subject);
      this.#compose();
      this.#changed();
      return well;
    };
    const timer = setTimeout(note, PATIENCE_MS, false);
    // Never at once: the cabinet may be in the middle of a frame.
    return Promise.resolve()
      .then(work)
      .then(
        () => note(true),
        () => note(false),
      );
  }

  #compose(): void {
    const table = this.#table;
    const hosts = this.#store() && this.#hosts.get(table);
    const ours = (claims: readonly Claim[]): NewScore[] =>
      claims.filter((claim) => claim.table === table).map(({ entry }) => entry);
    const entries = hosts ? topTen([...hosts, ...ours(this.#claims)]) : this.#local.top(table);
    const isFresh = (entry: ScoreEntry): boolean =>
      ours(this.#latest).some(({ initials, score }) => initials === entry.initials && score === entry.score);
    const board: Board = {
      entries: entries.map((entry) => ({ initials: entry.initials, score: entry.score, fresh: isFresh(entry) })),
      offline: [...this.#troubled].some((subject) => (typeof subject === 'string' ? subject : subject.table) === table),
    };
    if (JSON.stringify(board) !== JSON.stringify(this.board)) this.board = board;
  }
}
