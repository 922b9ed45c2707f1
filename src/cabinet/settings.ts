import type { Records } from './storage.ts';

/** Each setting, and the values that the menu goes through. */
export const CHOICES = {
  sound: [true, false],
  volume: [20, 40, 60, 80, 100],
  look: ['classic', 'crt', '3d'],
  holdToFire: [true, false],
  slow: [false, true],
} as const;

export type SettingName = keyof typeof CHOICES;
export type Settings = { readonly [Name in SettingName]: (typeof CHOICES)[Name][number] };
export type Look = Settings['look'];

export const DEFAULT_SETTINGS: Settings = { sound: true, volume: 60, look: 'classic', holdToFire: true, slow: false };

/** What a competition locks. A visitor can always turn the sound down. */
export const LOCKABLE: readonly SettingName[] = ['look', 'holdToFire', 'slow'];

const FOLDER = 'setting:';

/** The settings in force: the visitor's own choices, laid over the host's. */
export class Preferences {
  settings = DEFAULT_SETTINGS;
  locked = false;

  readonly #records: Records;
  readonly #chosen = new Map<SettingName, unknown>();
  #hosts: Settings | undefined;

  constructor(records: Records) {
    this.#records = records;
    const stored = records.read(FOLDER);
    for (const name of Object.keys(CHOICES) as SettingName[]) {
      const value = stored.get(name)?.value;
      if (choicesOf(name).includes(value)) this.#chosen.set(name, value);
    }
    this.#settle();
  }

  /** A setting that the host changes while on the page takes effect, whatever the visitor chose before. */
  offer(hosts: Settings, locked: boolean): void {
    for (const name of this.#chosen.keys()) {
      if (this.#hosts && this.#hosts[name] !== hosts[name]) this.#chosen.delete(name);
    }
    this.#hosts = hosts;
    this.locked = locked;
    this.#settle();
  }

  /** Moves a setting on to its next value. */
  change(name: SettingName): void {
    if (this.#isLocked(name)) return;
    const choices = choicesOf(name);
    const value = choices[(choices.indexOf(this.settings[name]) + 1) % choices.length];
    this.#chosen.set(name, value);
    this.#records.write(FOLDER + name, { value });
    this.#settle();
  }

  #isLocked(name: SettingName): boolean {
    return this.locked && LOCKABLE.includes(name);
  }

  #settle(): void {
    const chosen = [...this.#chosen].filter(([name]) => !this.#isLocked(name));
    const settings = { ...DEFAULT_SETTINGS, ...this.#hosts, ...Object.fromEntries(chosen) };
    if (JSON.stringify(settings) !== JSON.stringify(this.settings)) this.settings = settings;
  }
}

export function choicesOf(name: SettingName): readonly unknown[] {
  return CHOICES[name];
}
