import { type ActorRefFrom, fromTransition, type TransitionActorLogic } from 'xstate';
import { CHOICES, choicesOf, DEFAULT_SETTINGS, LOCKABLE, type SettingName, type Settings } from './settings.ts';
import type { Records } from './storage.ts';

export interface SettingsState {
  /** The settings in force: the visitor's own choices, laid over the host's. */
  readonly settings: Settings;
  readonly chosen: Partial<Settings>;
  readonly offered: Settings | undefined;
  readonly locked: boolean;
}

export type SettingsEvent =
  /** The host's own settings, and whether they are locked. */
  | { type: 'offer'; settings: Settings; locked: boolean }
  /** The visitor moves a setting on to its next value, round and round. With `by`, a volume stops at either end. */
  | { type: 'change'; name: SettingName; by?: number | undefined };

type SettingsLogic = TransitionActorLogic<SettingsState, SettingsEvent, unknown>;
export type SettingsActor = ActorRefFrom<SettingsLogic>;

const FOLDER = 'setting:';
const NAMES = Object.keys(CHOICES) as SettingName[];

/** An actor that holds the settings, and stores what the visitor chooses. */
export function settingsLogic(records: Records): SettingsLogic {
  return fromTransition(
    (state, event: SettingsEvent, { defer }) => {
      const { settings, chosen, offered, locked } = state;
      if (event.type === 'offer') {
        // A setting that the host changes while on the page takes effect, whatever the visitor chose before.
        const kept = pick(chosen, (name) => !offered || offered[name] === event.settings[name]);
        return settle(kept, event.settings, event.locked);
      }
      // XState also sends an event of its own, as the actor stops.
      if (event.type !== 'change' || (locked && LOCKABLE.includes(event.name))) return state;
      const { name, by } = event;
      const choices = choicesOf(name);
      const index = choices.indexOf(settings[name]) + (by ?? 1);
      const value = by && name === 'volume' ? choices[index] : choices.at(index % choices.length);
      if (value === undefined) return state;
      defer(() => records.write(FOLDER + name, { value }));
      return settle({ ...chosen, [name]: value }, offered, locked);
    },
    () => {
      const stored = records.read(FOLDER);
      const values = Object.fromEntries(NAMES.map((name) => [name, stored.get(name)?.value]));
      const valid = pick(values, (name) => choicesOf(name).includes(values[name]));
      return settle(valid, undefined, false);
    },
  );
}

function settle(chosen: Partial<Settings>, offered: Settings | undefined, locked: boolean): SettingsState {
  const allowed = pick(chosen, (name) => !(locked && LOCKABLE.includes(name)));
  return { settings: { ...DEFAULT_SETTINGS, ...offered, ...allowed }, chosen, offered, locked };
}

function pick(settings: object, keep: (name: SettingName) => boolean): Partial<Settings> {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => keep(name as SettingName)));
}
