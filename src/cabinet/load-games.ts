import { type Game, isGame } from '../core/game.ts';
import { prepareGame } from '../core/prepare-game.ts';
import { TimeCapsule } from '../core/time-capsule.ts';
import { invalid } from '../core/validate.ts';
import { checkOwnId } from '../games/built-in.ts';
import { type GameName, listingsOf } from '../games/catalogue.ts';

/** Imports a game, or a module that exports one: `() => import('./bricks.ts')`. */
export type GameLoader = () => Promise<Game | object>;

/** With none, the cabinet holds all the built-in games. */
export type GameChoice = GameName | Game | GameLoader | undefined;

/** The games that the `game` prop names, is or imports. */
export async function loadGames(game: GameChoice): Promise<Game[]> {
  if (typeof game === 'function') return [gameIn(await game())];
  if (isGame(game)) return [gameIn(game)];
  return Promise.all(listingsOf(game).map(async ({ load }) => prepareGame((await load()).definition)));
}

function gameIn(imported: object): Game {
  const exports: Record<string, unknown> = { ...imported };
  const game = [imported, exports.default, ...Object.values(exports)].find(isGame);
  if (!game)
    throw invalid('What the game function imports', 'a game from defineGame, or a module that exports one', imported);
  // Its flyers would not be known to this copy's mix.
  if (game.cycle.includes(TimeCapsule)) return checkOwnId(game);
  throw new RangeError(
    `The game "${game.id}" was defined with another copy of timecapsule-arcade. For the element, use its own element/engine.js.`,
  );
}
