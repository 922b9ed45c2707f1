/** The version of the stored format. See docs/storage.md before changing what is stored. */
const FORMAT = 1;
const PREFIX = 'timecapsule-arcade:';

/** In characters. Runs and saves share the first, a tenth of what browsers allow. */
const ROOM_FOR_RUNS = 500_000;
const LONGEST_RUN = ROOM_FOR_RUNS / 2;
/** No run is stored unless this much is still free after it, for scores and for the host. */
const HEADROOM = 100_000;
const RUN_KEY = /^timecapsule-arcade:(run|save):/;

export type Fields = Readonly<Record<string, unknown>>;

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
    const found = new Map<string, Fields>();
    for (const name of this.names(folder)) {
      const key = PREFIX + folder + name;
      const record = this.#unstored.get(key) ?? this.#parse(key);
      if (record?.version === FORMAT) found.set(name, record);
    }
    return found;
  }

  /** The rest of each key that begins so. It reads no record. */
  names(folder: string): string[] {
    const keys = [...(this.#try(Object.keys) ?? []), ...this.#unstored.keys()];
    return keys.filter((key) => key.startsWith(PREFIX + folder)).map((key) => key.slice((PREFIX + folder).length));
  }

  /** Also tries again whatever could not be stored before, and says whether all of it now is. */
  write(name: string, fields: Fields): boolean {
    this.remember(name, fields);
    let whole = true;
    for (const [key, record] of this.#unstored) {
      if (this.#isNewer(key) || RUN_KEY.test(key)) continue;
      let stored = this.#store(key, JSON.stringify(record));
      for (const run of stored ? [] : this.#runs()) {
        this.#try((storage) => storage.removeItem(run));
        stored = this.#store(key, JSON.stringify(record));
        if (stored) break;
      }
      whole &&= stored;
    }
    return whole;
  }

  /** Stores a run or a save if there is room to spare, and says whether there was. The oldest make way for it. */
  writeRun(name: string, fields: Fields): boolean {
    const key = PREFIX + name;
    const text = JSON.stringify({ version: FORMAT, ...fields });
    // The only way to learn that there is room is to take it.
    if (text.length > LONGEST_RUN || !this.#store(key, text.padEnd(text.length + HEADROOM))) return false;
    this.#store(key, text);
    let room = ROOM_FOR_RUNS - key.length - text.length;
    for (const other of this.#runs().reverse()) {
      if (other === key) continue;
      room -= other.length + (this.#try((storage) => storage.getItem(other)?.length) ?? 0);
      if (room < 0) this.#try((storage) => storage.removeItem(other));
    }
    return true;
  }

  /** Keeps a record for as long as the cabinet lasts. */
  remember(name: string, fields: Fields): void {
    this.#unstored.set(PREFIX + name, { version: FORMAT, ...fields });
  }

  remove(name: string): void {
    const key = PREFIX + name;
    this.#unstored.delete(key);
    if (!this.#isNewer(key)) this.#try((storage) => storage.removeItem(key));
  }

  #store(key: string, text: string): boolean {
    return !!this.#try((storage) => {
      storage.setItem(key, text);
      this.#unstored.delete(key);
      return true;
    });
  }

  /** The keys of the stored runs and saves, oldest first. */
  #runs(): string[] {
    const idOf = (key: string): string => key.replace(RUN_KEY, '');
    const keys = this.#try(Object.keys)?.filter((key) => RUN_KEY.test(key) && !this.#isNewer(key)) ?? [];
    return keys.sort((one, other) => (idOf(one) < idOf(other) ? -1 : 1));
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
