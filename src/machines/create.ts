import type { Driver } from '../core/driver.ts';
import { type Game, isGame } from '../core/game.ts';
import { choose } from '../core/refusal.ts';
import { asteroids } from '../games/asteroids/index.ts';
import type { GameName } from '../games/catalogue.ts';
import { invaders } from '../games/invaders/index.ts';
import type { Inspector } from './frame-actor.ts';
import { gameName } from './game-name.ts';
import { checkOptions, type SomeOptions } from './options.ts';
import { LiveSession, type Session } from './session.ts';

const BUILT_IN: Readonly<Record<GameName, Game>> = { invaders, asteroids };

export interface SessionOptions extends SomeOptions {
  readonly game: Game | GameName;
  /** Hears XState's inspection events from the game machine. */
  readonly inspect?: Inspector | undefined;
}

export type DriverName = 'rookie';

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
export function createSession(options: SessionOptions): Session {
  return new LiveSession(findGame(options?.game), checkOptions(options), options.inspect);
}

/**
 * Makes a Driver for one session of a game.
 *
 * @example
 * const driver = createDriver(invaders, 'rookie');
 * session.step(driver(session));
 */
export function createDriver(game: Game | GameName, name: DriverName = 'rookie'): Driver {
  return findGame(game)[choose('driver', ['rookie'], name)]();
}
