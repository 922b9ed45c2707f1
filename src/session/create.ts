import { DRIVER_NAMES, type Driver, type DriverName } from '../core/driver.ts';
import { type Game, isGame } from '../core/game.ts';
import { checkOptions, OPTION_NAMES, type SomeOptions } from '../core/options.ts';
import { choose, invalid, record } from '../core/validate.ts';
import { createAce as createAsteroidsAce } from '../games/asteroids/ace/index.ts';
import { asteroids } from '../games/asteroids/index.ts';
import type { GameName } from '../games/catalogue.ts';
import { gameName } from '../games/game-name.ts';
import { createAce as createInvadersAce } from '../games/invaders/ace/index.ts';
import { invaders } from '../games/invaders/index.ts';
import { checkInspector, type Inspector } from './inspector.ts';
import type { Session } from './session.ts';
import { startSession } from './start.ts';

export const BUILT_IN: Readonly<Record<GameName, Game>> = { invaders, asteroids };

/** A page loads an ace on demand, but the engine hands it over at once. A reskinned game has the same `ace`. */
const ACES = new Map<Game['ace'], () => Driver>([
  [invaders.ace, createInvadersAce],
  [asteroids.ace, createAsteroidsAce],
]);

export interface SessionOptions extends SomeOptions {
  readonly game: Game | GameName;
  /** Hears XState's inspection events from the game machine. */
  readonly inspect?: Inspector | undefined;
}

export function findGame(game: Game | GameName): Game {
  return isGame(game) ? game : BUILT_IN[gameName(game)];
}

/**
 * Starts a game.
 * @throws RangeError that names a bad option and its valid values.
 *
 * @example
 * const session = createSession({ game: invaders, seed: 7 });
 * session.step(Button.left | Button.fire);
 */
export function createSession(given: SessionOptions): Session {
  const game = findGame(given?.game);
  const options = checkOptions(record('the options', given, ['game', ...OPTION_NAMES, 'inspect']));
  return startSession(game, options, checkInspector(given.inspect));
}

/**
 * Makes a Driver: the `rookie` that plays the demo, or for the built-in games the `ace`.
 *
 * @example
 * const driver = createDriver(invaders, 'rookie');
 * session.step(driver(session));
 */
export function createDriver(game: Game | GameName, name: DriverName = 'rookie'): Driver {
  const { id, rookie, ace } = findGame(game);
  const create = choose('driver', DRIVER_NAMES, name) === 'rookie' ? rookie : ACES.get(ace);
  if (!create && !ace) throw invalid('driver', `"rookie", since ${id} has no ace`, name);
  if (!create) {
    throw new RangeError(`The ace of ${id} loads on demand, so await it: const driver = (await game.ace())();`);
  }
  let driver = create();
  let lastFrame = 0;
  return (view) => {
    // What it remembers of one session would mislead it in the next.
    if (view.frame < lastFrame) driver = create();
    lastFrame = view.frame;
    return driver(view);
  };
}
