import type { CabinetHost } from '../../cabinet/host.ts';
import { CHOICES, choicesOf, DEFAULT_SETTINGS, type SettingName, type Settings } from '../../cabinet/settings.ts';
import { DRIVER_NAMES } from '../../core/driver.ts';
import { isGame } from '../../core/game.ts';
import { checkOptions } from '../../core/options.ts';
import { choose, either, entriesOf, flag, invalid, record } from '../../core/validate.ts';
import { gameName } from '../../games/game-name.ts';
import type { StartOptions } from '../../machines/cabinet-chart/context.ts';
import type { Clock } from '../../render/clock.ts';
import { checkInspector } from '../../session/inspector.ts';
import type { checkLate, LateConfig } from '../check-late.ts';
import type { ArcadeProps, ArcadeScreens } from '../props.ts';
import { gameOf } from './game-prop.ts';

/** The props that are plain data, and so can be compared by value. */
export interface Config extends Partial<LateConfig> {
  readonly options: StartOptions;
  readonly renderer: 'auto' | 'canvas' | 'none';
  readonly eager: boolean;
  readonly settings: Settings;
  readonly locked: boolean;
}

export interface CheckedProps extends CabinetHost {
  readonly config: Config;
  readonly screens?: ArcadeScreens | undefined;
  readonly clock: Clock | undefined;
}

/** It reads the props as people type them, or returns what is wrong. */
export function checkProps(
  props: ArcadeProps,
  clock: Clock | undefined,
  late?: typeof checkLate,
): CheckedProps | Error {
  try {
    const { driver, scores, replay, challenge } = props;
    const game = gameOf(props);
    const { seed, ...options } = checkOptions({
      seed: readNumber(props.seed),
      players: readNumber(props.players),
      lives: readNumber(props.lives),
      wave: readNumber(props.wave),
      timeLimit: readNumber(props.timeLimit),
      goal: readNumber(props.goal),
    });
    if (scores && (typeof scores.top !== 'function' || typeof scores.add !== 'function')) {
      throw invalid('scores', 'an object with the functions top and add', scores);
    }
    if (clock && typeof clock.run !== 'function') throw invalid('clock', 'an object with the function run', clock);
    const run = replay || challenge || undefined;
    checkInspector(props.inspect);
    flag('autoFocus', props.autoFocus ?? false);
    record('screens', props.screens ?? {}, ['hud', 'attract', 'pause', 'gameOver']);
    return {
      ...props,
      game: game == null || typeof game === 'function' || isGame(game) ? game : gameName(game),
      driver: typeof driver === 'function' ? driver : choose('driver', DRIVER_NAMES, driver ?? 'rookie', 'a function'),
      storage: flag('storage', props.storage ?? true),
      seed: props.seed == null ? undefined : seed,
      run,
      given: run ? (replay ? 'replay' : 'challenge') : undefined,
      clock,
      config: {
        options,
        renderer: choose('renderer', ['auto', 'canvas', 'none'], props.renderer ?? 'auto'),
        eager: flag('eager', props.eager ?? false) || !!clock,
        settings: readSettings(props),
        locked: flag('lockSettings', props.lockSettings ?? false),
        ...late?.(props),
      },
    };
  } catch (error) {
    return error as Error;
  }
}

/** In markup people write `lives="5"`. What is not a number is passed on, for the error to quote. */
function readNumber(value: unknown): unknown {
  return typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : (value ?? undefined);
}

function readSettings({ look, settings }: ArcadeProps): Settings {
  const given = entriesOf('settings', settings ?? {}, Object.keys(CHOICES) as SettingName[]);
  for (const [name, value] of given) {
    if (!choicesOf(name).includes(value)) throw invalid(`settings.${name}`, either(choicesOf(name).map(String)), value);
  }
  return {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(given),
    ...(look != null && { look: choose('look', CHOICES.look, look) }),
  };
}
