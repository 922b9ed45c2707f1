import type { NewScore } from '../machines/score-machine.ts';
import type { Row } from '../machines/scoreboard-machine.ts';
import { readEntry, topTen } from './scores.ts';
import type { Records } from './storage.ts';

/** The visitor's own top tens, an entry to a record. */
export class LocalScores {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  top(table: string): Row[] {
    return topTen(this.#all(table));
  }

  /** Adds an entry, or changes the one with its id, and drops whatever that pushes out of the top ten. */
  put(table: string, { id, initials, score }: NewScore): void {
    // An entry that will not outlast the page must not cost one that would.
    if (!this.#records.write(folder(table) + id, { initials, score })) return;
    const all = this.#all(table);
    const kept = topTen(all);
    for (const row of all) if (!kept.includes(row)) this.#records.remove(folder(table) + row.id);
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
