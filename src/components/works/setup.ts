import { CHOICES, choicesOf, DEFAULT_SETTINGS, type SettingName, type Settings } from '../../cabinet/settings.ts';
import { DRIVER_NAMES, type Driver, type DriverName } from '../../core/driver.ts';
import { isGame } from '../../core/game.ts';
import { choose, either, flag, invalid, record } from '../../core/validate.ts';
import { gameName } from '../../games/game-name.ts';
import { type KeyMap, mapKeys } from '../../input/keys.ts';
import { type Clock, displayClock } from '../../render/clock.ts';
import { checkOptions, type SomeOptions } from '../../session/options.ts';
import { LABELS, type Labels } from '../overlay/labels.ts';
import type { ArcadeProps, ArcadeScreens } from '../props.ts';

/** The props, checked. */
export interface Setup {
  /** As they were given, for the game and the callbacks. */
  readonly props: ArcadeProps;
  /** The same for as long as the props name the same games. */
  readonly key: string;
  readonly options: SomeOptions;
  readonly renderer: 'auto' | 'canvas';
  readonly storage: boolean;
  readonly settings: Settings;
  readonly locked: boolean;
  readonly keys: KeyMap;
  readonly labels: Labels;
  readonly screens: ArcadeScreens;
  readonly driver: DriverName | Driver;
  readonly clock: Clock;
}

const LONGEST_LABEL = 500;

export function readSetup(props: ArcadeProps, clock: Clock = displayClock): Setup | Error {
  try {
    const { scores, driver } = props;
    if (scores && (typeof scores.top !== 'function' || typeof scores.add !== 'function')) {
      throw invalid('scores', 'an object with the functions top and add', scores);
    }
    if (typeof clock.run !== 'function') throw invalid('clock', 'an object with the function run', clock);
    for (const name of ['eager', 'autoFocus'] as const) flag(name, props[name] ?? false);
    return {
      props,
      key: keyOf(props),
      options: readOptions(props),
      renderer: choose('renderer', ['auto', 'canvas'], props.renderer ?? 'auto'),
      storage: flag('storage', props.storage ?? true),
      settings: readSettings(props),
      locked: flag('lockSettings', props.lockSettings ?? false),
      keys: mapKeys(record('keys', props.keys ?? {})),
      labels: readLabels(props),
      screens: record('screens', props.screens ?? {}, ['hud', 'attract', 'pause', 'gameOver']),
      driver: typeof driver === 'function' ? driver : choose('driver', DRIVER_NAMES, driver ?? 'rookie', 'a function'),
      clock,
    };
  } catch (error) {
    return error as Error;
  }
}

function keyOf({ game }: ArcadeProps): string {
  if (game == null) return '*';
  if (typeof game === 'function') return '()';
  return isGame(game) ? game.id : gameName(game);
}

function readOptions({ seed, players, lives, wave }: ArcadeProps): SomeOptions {
  // In markup people write `lives="5"`. What is not a number is passed on, for the error to quote.
  const read = (value: unknown): unknown =>
    typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : (value ?? undefined);
  const options = { seed: read(seed), players: read(players), lives: read(lives), wave: read(wave) };
  checkOptions(options);
  return options as SomeOptions;
}

function readSettings({ look, settings }: ArcadeProps): Settings {
  const given = entriesOf('settings', settings, Object.keys(CHOICES) as SettingName[]);
  for (const [name, value] of given) {
    if (!choicesOf(name).includes(value)) throw invalid(`settings.${name}`, either(choicesOf(name).map(String)), value);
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
      throw invalid(`The label ${name}`, `text of at most ${LONGEST_LABEL} characters`, text);
    }
  }
  return given.length > 0 ? { ...LABELS, ...Object.fromEntries(given) } : LABELS;
}

function entriesOf<Name extends string>(prop: string, value: unknown, names: readonly Name[]): [Name, unknown][] {
  return Object.entries(record(prop, value ?? {}))
    .filter(([, each]) => each != null)
    .map(([name, each]) => [choose(`A name in ${prop}`, names, name), each]);
}
