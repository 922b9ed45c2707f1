// The two ways to make a game, as the engine exports them. The core knows no game, so it cannot guard their ids.
import * as core from '../core/define-game.ts';
import type { Cycle, Game } from '../core/game.ts';
import { checkOwnId } from './built-in.ts';

/**
 * Checks a game's definition and readies it for `<Arcade>` and `createSession`.
 * @throws RangeError that names the part at fault.
 */
export function defineGame<const C extends Cycle>(definition: core.Definition<C>): Game {
  return checkOwnId(core.defineGame(definition));
}

/**
 * The same game with some of its art replaced. What is hit is what is drawn, so it has its own id and high scores.
 *
 * @example
 * const ours = reskin(invaders, { id: 'our-invaders', sprites: { saucer: logo } });
 */
export function reskin(game: Game, skin: core.Skin): Game {
  return checkOwnId(core.reskin(game, skin));
}
