import { type Clock, displayClock } from '../browser/clock.ts';
import { type KeyMap, mapKeys } from '../browser/keys.ts';
import { DRIVER_NAMES, type Driver, type DriverName } from '../core/driver.ts';
import { choose, either, record, refusal } from '../core/refusal.ts';
import { CHOICES, choicesOf, DEFAULT_SETTINGS, type SettingName, type Settings } from '../machines/preferences.ts';
import { LABELS, type Labels } from './overlay/labels.ts';
import type { ArcadeProps, ArcadeScreens } from './props.ts';

/** The props that matter only once the cabinet has loaded, checked. */
export interface Setup {
  readonly settings: Settings;
  readonly locked: boolean;
  readonly keys: KeyMap;
  readonly labels: Labels;
  readonly screens: ArcadeScreens;
  readonly driver: DriverName | Driver;
  readonly clock: Clock;
  readonly error?: Error;
}

const DEFAULT_SETUP: Setup = {
  settings: DEFAULT_SETTINGS,
  locked: false,
  keys: new Map(),
  labels: LABELS,
  screens: {},
  driver: 'rookie',
  clock: displayClock,
};
const LONGEST_LABEL = 500;

export function readSetup(props: ArcadeProps): Setup {
  try {
    const { scores, driver, clock = displayClock } = props;
    if (scores && (typeof scores.top !== 'function' || typeof scores.add !== 'function')) {
      throw refusal('scores', 'an object with the functions top and add', scores);
    }
    if (typeof clock?.run !== 'function') throw refusal('clock', 'an object with the function run', clock);
    for (const name of ['storage', 'eager', 'autoFocus'] as const) flag(name, props[name]);
    return {
      settings: readSettings(props),
      locked: flag('lockSettings', props.lockSettings),
      keys: mapKeys(record('keys', props.keys ?? {})),
      labels: readLabels(props),
      screens: record('screens', props.screens ?? {}, ['hud', 'attract', 'pause', 'gameOver']),
      driver: typeof driver === 'function' ? driver : choose('driver', DRIVER_NAMES, driver ?? 'rookie', 'a function'),
      clock,
    };
  } catch (error) {
    return { ...DEFAULT_SETUP, error: error as Error };
  }
}

function readSettings({ look, settings }: ArcadeProps): Settings {
  const given = entriesOf('settings', settings, Object.keys(CHOICES) as SettingName[]);
  for (const [name, value] of given) {
    if (!choicesOf(name).includes(value)) throw refusal(`settings.${name}`, either(choicesOf(name).map(String)), value);
  }
  return {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(given),
    ...(look != null && { look: choose('look', CHOICES.look, look) }),
  };
}

function readLabels({ labels }: ArcadeProps): Labels {
  const given = entriesOf('labels', labels, Object.keys(LABELS));
  const texts = given.flatMap(([name, value]) =>
    name === 'names' ? Object.entries(record('labels.names', value as object)) : [[name, value]],
  );
  for (const [name, text] of texts) {
    if (typeof text !== 'string' || text.length > LONGEST_LABEL) {
      throw refusal(`The label ${name}`, `text of at most ${LONGEST_LABEL} characters`, text);
    }
  }
  return given.length > 0 ? { ...LABELS, ...Object.fromEntries(given) } : LABELS;
}

function entriesOf<Name extends string>(prop: string, value: unknown, names: readonly Name[]): [Name, unknown][] {
  return Object.entries(record(prop, value ?? {}))
    .filter(([, each]) => each != null)
    .map(([name, each]) => [choose(`A name in ${prop}`, names, name), each]);
}

function flag(prop: string, value: unknown): boolean {
  if (typeof (value ?? false) !== 'boolean') throw refusal(prop, 'true or false', value);
  return value === true;
}
