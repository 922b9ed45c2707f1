import type { GameResult } from './play.ts';
import { type NewScore, type Row, readEntry, type ScoreStore } from './scores.ts';

/** How long the host's store may take. It is real time, since frames stop while nobody looks. */
const PATIENCE_MS = 5000;
/** Of a longer answer, the rest is not read. */
const MOST_ENTRIES = 10_000;
/** A store that is out of reach rejects just as one that refuses a score does, so the tries must end. */
const MOST_TRIES = 3;

/** The latest question about a table. Until it is answered, it holds what the one before it found. */
interface Listing {
  readonly store: ScoreStore;
  rows?: readonly Row[] | undefined;
  failed?: boolean;
}

/** A score that has been sent. */
interface Delivery {
  readonly store: ScoreStore;
  readonly table: string;
  readonly entry: NewScore;
  readonly result: GameResult;
  tries: number;
  /** Whether it was rejected, and is to be sent again. */
  owed?: boolean;
  failed?: boolean;
}

/** What is known of the host's store, which may reject, hang, lag behind or answer with junk. */
export class HostScores {
  readonly #changed: () => void;
  readonly #listings = new Map<string, Listing>();
  #deliveries: Delivery[] = [];

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** The store that was last asked for a table. */
  asked(table: string): ScoreStore | undefined {
    return this.#listings.get(table)?.store;
  }

  failing(table: string): boolean {
    return [this.#listings.get(table), ...this.#sentTo(table)].some((call) => call?.failed);
  }

  /** The store's answer, if there is one, and whatever it has been sent but does not list yet. */
  rows(table: string): Row[] | undefined {
    const rows = this.#listings.get(table)?.rows?.slice();
    if (!rows) return;
    const sent = this.#sentTo(table).map(({ entry }) => entry);
    for (const { id, initials, score } of sent.filter(({ id }) => !rows.some((row) => row.id === id))) {
      // A store need not give ids back. Then a line that reads the same is taken for ours.
      const twin = rows.findLastIndex(
        (row) => row.initials === initials && row.score === score && !sent.some((entry) => entry.id === row.id),
      );
      rows[twin < 0 ? rows.length : twin] = { id, initials, score };
    }
    return rows;
  }

  /** Asks for a table. An answer shows that the store is there, so what it rejected before is then sent again. */
  ask(store: ScoreStore, table: string): void {
    // A late answer to an earlier question goes to a listing that nobody reads any more.
    const listing: Listing = { ...this.#listings.get(table), store };
    this.#listings.set(table, listing);
    const owed = this.#deliveries.filter(({ owed }) => owed);
    this.#call(
      async () => {
        const answer: unknown = await store.top(table);
        if (!Array.isArray(answer)) throw new TypeError('Not a list.');
        const given = answer.slice(0, MOST_ENTRIES);
        const rows = given.flatMap((value) => readEntry(value, value?.id) ?? []);
        listing.failed = rows.length < given.length;
        listing.rows = listing.failed && rows.length === 0 ? undefined : rows;
        for (const delivery of owed) if (delivery.owed) this.#send(delivery);
      },
      () => {
        listing.failed = true;
        listing.rows = undefined;
      },
    );
  }

  /** Sends a score, unless it has been sent. */
  add(store: ScoreStore, table: string, entry: NewScore, result: GameResult): void {
    if (this.#deliveries.some((delivery) => delivery.entry.id === entry.id)) return;
    const delivery = { store, table, entry, result, tries: 0 };
    this.#deliveries.push(delivery);
    this.#send(delivery);
  }

  /** From now on the store has the last word on the scores sent so far, except those still owed to it. */
  forget(): void {
    this.#deliveries = this.#deliveries.filter(({ owed }) => owed);
  }

  #sentTo(table: string): Delivery[] {
    return this.#deliveries.filter((delivery) => delivery.table === table);
  }

  #send(delivery: Delivery): void {
    const { store, table, entry, result } = delivery;
    delivery.owed = false;
    delivery.tries++;
    this.#call(
      async () => {
        await store.add(table, { ...entry }, result);
        delivery.failed = false;
        this.ask(this.asked(table) ?? store, table);
      },
      (rejected) => {
        delivery.failed = true;
        delivery.owed = rejected && delivery.tries < MOST_TRIES;
      },
    );
  }

  /** Work that takes too long has failed for now, but still counts if it ends. */
  #call(work: () => Promise<void>, fail: (rejected: boolean) => void): void {
    const timer = setTimeout(() => {
      fail(false);
      this.#changed();
    }, PATIENCE_MS);
    // Never at once: the cabinet may be in the middle of a frame.
    void Promise.resolve()
      .then(work)
      .catch(() => fail(true))
      .then(() => {
        clearTimeout(timer);
        this.#changed();
      });
  }
}
