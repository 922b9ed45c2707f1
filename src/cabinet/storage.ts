/** The version of the stored format. See docs/storage.md before changing what is stored. */
const FORMAT = 1;
const PREFIX = 'timecapsule-arcade:';

type Fields = Readonly<Record<string, unknown>>;

/**
 * What the cabinet remembers, as small records with a key each. So two tabs never write over each other, and damage
 * to one record costs no other. Where storage is off, denied or full, a record lasts as long as the cabinet does.
 */
export class Records {
  readonly #storage: () => Storage | undefined;
  readonly #unstored = new Map<string, Fields>();

  /** Asking for the storage may throw, as it does in a sandboxed frame. */
  constructor(storage: () => Storage | undefined) {
    this.#storage = storage;
  }

  /** The sound records of this format whose keys begin so, by the rest of their keys. */
  read(folder: string): Map<string, Fields> {
    const keys = this.#try((storage) => Object.keys(storage).filter((key) => key.startsWith(PREFIX + folder))) ?? [];
    const stored = keys.map((key) => [key, this.#parse(key)] as const);
    const found = new Map<string, Fields>();
    for (const [key, record] of [...stored, ...this.#unstored]) {
      if (key.startsWith(PREFIX + folder) && record?.version === FORMAT)
        found.set(key.slice((PREFIX + folder).length), record);
    }
    return found;
  }

  /** Also tries again whatever could not be stored before, and says whether all of it now is. */
  write(name: string, fields: Fields): boolean {
    this.#unstored.set(PREFIX + name, { version: FORMAT, ...fields });
    let whole = true;
    for (const [key, record] of this.#unstored) {
      if (this.#isNewer(key)) continue;
      const stored = this.#try((storage) => {
        storage.setItem(key, JSON.stringify(record));
        return this.#unstored.delete(key);
      });
      if (!stored) whole = false;
    }
    return whole;
  }

  remove(name: string): void {
    const key = PREFIX + name;
    this.#unstored.delete(key);
    if (!this.#isNewer(key)) this.#try((storage) => storage.removeItem(key));
  }

  /** What a later release wrote is not ours to replace or remove. */
  #isNewer(key: string): boolean {
    const version = this.#parse(key)?.version;
    return typeof version === 'number' && version > FORMAT;
  }

  #parse(key: string): Fields | undefined {
    return this.#try((storage) => JSON.parse(storage.getItem(key) ?? ''));
  }

  #try<T>(work: (storage: Storage) => T): T | undefined {
    try {
      const storage = this.#storage();
      return storage && work(storage);
    } catch {
      return undefined;
    }
  }
}
