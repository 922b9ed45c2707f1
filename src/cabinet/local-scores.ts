import type { NewScore } from '../machines/score-machine.ts';
import type { Row } from '../machines/scoreboard-machine.ts';
import { readEntry, topTen } from './scores.ts';
import type { Records } from './storage.ts';

export const RUNS = 'run:';

/** The visitor's own top tens, an entry to a record, and each entry's run in another. */
export class LocalScores {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  top(table: string): Row[] {
    const runs = this.#records.names(RUNS);
    return topTen(this.#all(table)).map((row) => ({ ...row, kept: runs.includes(row.id as string) }));
  }

  /** Adds an entry, or changes the one with its id, and drops whatever that pushes out of the top ten. */
  put(table: string, { id, initials, score }: NewScore): void {
    // An entry that will not outlast the page must not cost one that would.
    if (!this.#records.write(folder(table) + id, { initials, score })) return;
    const all = this.#all(table);
    const kept = topTen(all);
    for (const row of all.filter((each) => !kept.includes(each))) {
      this.#records.remove(RUNS + row.id);
      this.#records.remove(folder(table) + row.id);
    }
  }

  /** Keeps the run of an entry that is in the top ten. */
  putRun(table: string, id: string, run: string): void {
    if (!this.top(table).some((row) => row.id === id)) return;
    if (!this.#records.writeRun(RUNS + id, { run })) this.#records.remember(RUNS + id, { run });
  }

  /** Oldest first. */
  #all(table: string): Row[] {
    const records = this.#records.read(folder(table));
    return [...records.keys()].sort().flatMap((id) => readEntry(records.get(id), id) ?? []);
  }
}

function folder(table: string): string {
  return `score:${table}:`;
}
