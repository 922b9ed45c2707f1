// What the props tell of the game before anything has loaded.
import { type Game, isGame } from '../../core/game.ts';
import { type GameName, type Listing, listingsOf } from '../../games/catalogue.ts';
import type { ArcadeOptions } from '../options.ts';

/** The `game` prop, or else the built-in game that a run names in its second part. */
export function gameOf({ game, replay, challenge }: ArcadeOptions): ArcadeOptions['game'] {
  const named = String(replay || challenge)
    .split('.', 2)[1]
    ?.replace(/\s/g, '');
  return game ?? (named && listingsOf(named)[0] ? (named as GameName) : undefined);
}

function listingsFor(game: ArcadeOptions['game']): Listing[] {
  return listingsOf(typeof game === 'string' ? game.trim().toLowerCase() : game);
}

/** The name and the shape of the box. They are known on the server too. */
export function posterOf(options: ArcadeOptions): Pick<Game, 'title' | 'field'> {
  const game = gameOf(options);
  return isGame(game) ? game : (game && listingsFor(game)[0]) || { title: 'Arcade', field: { width: 4, height: 3 } };
}

/** Fetches the built-in games beside the cabinet, and not after it. If one fails, the cabinet's own import does too. */
export function preloadGames(options: ArcadeOptions): void {
  void Promise.allSettled(listingsFor(gameOf(options)).map(({ load }) => load()));
}
