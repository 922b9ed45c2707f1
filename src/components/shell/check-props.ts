import type { CabinetHost } from '../../cabinet/host.ts';
import { LOOKS } from '../../cabinet/looks.ts';
import { DRIVER_NAMES } from '../../core/driver.ts';
import { isGame } from '../../core/game.ts';
import { checkOptions } from '../../core/options.ts';
import { choose, flag } from '../../core/validate.ts';
import { gameName } from '../../games/game-name.ts';
import type { StartOptions } from '../../machines/cabinet-chart/context.ts';
import type { Clock } from '../../render/clock.ts';
import type { checkLate, LateConfig } from '../check-late.ts';
import type { ArcadeProps, ArcadeScreens } from '../props.ts';
import { gameOf } from './game-prop.ts';
import { readNumber } from './read-number.ts';

/** The props that are plain data, and so can be compared by value. */
export interface Config extends LateConfig {
  readonly options: StartOptions;
  readonly renderer: 'auto' | 'canvas' | 'none';
  readonly eager: boolean;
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
    const { driver, replay, challenge } = props;
    const run = replay || challenge || undefined;
    const game = gameOf(props);
    const { seed, ...options } = checkOptions({
      seed: readNumber(props.seed),
      players: readNumber(props.players),
      lives: readNumber(props.lives),
      wave: readNumber(props.wave),
      timeLimit: readNumber(props.timeLimit),
      goal: readNumber(props.goal),
    });
    choose('look', LOOKS, props.look ?? 'classic');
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
        // Nothing reads these until the cabinet's code, and so `late`, has come.
        ...(late?.(props) as LateConfig),
      },
    };
  } catch (error) {
    return error as Error;
  }
}
