import type { Records } from './records.ts';
import { readEntry, type ScoreEntry, topTen } from './scores.ts';

export interface LocalEntry extends ScoreEntry {
  readonly id: string;
}

/** The visitor's own top tens, an entry to a record. */
export class LocalScores {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  top(table: string): LocalEntry[] {
    return topTen(this.#all(table));
  }

  /** Adds an entry, or changes the one with its id, and drops whatever that pushes out of the top ten. */
  put(table: string, { id, initials, score }: LocalEntry): void {
    this.#records.write(folder(table) + id, { initials, score });
    const all = this.#all(table);
    const kept = topTen(all);
    for (const entry of all) if (!kept.includes(entry)) this.#records.remove(folder(table) + entry.id);
  }

  /** Oldest first. */
  #all(table: string): LocalEntry[] {
    return [...this.#records.read(folder(table))]
      .flatMap(([id, record]) => {
        const entry = readEntry(record);
        return entry ? { ...entry, id } : [];
      })
      .sort((one, other) => (one.id < other.id ? -1 : 1));
  }
}

function folder(table: string): string {
  return `score:${table}:`;
}
