// What the `game` prop tells before anything has loaded.
import { type Game, isGame } from '../../core/game.ts';
import { type Listing, listingsOf } from '../../games/catalogue.ts';
import type { ArcadeProps } from '../props.ts';

function listingsFor(game: ArcadeProps['game']): Listing[] {
  return listingsOf(typeof game === 'string' ? game.trim().toLowerCase() : (game ?? undefined));
}

/** The name and the shape of the box. They are known on the server too. */
export function posterOf(game: ArcadeProps['game']): Pick<Game, 'title' | 'field'> {
  return isGame(game) ? game : (game && listingsFor(game)[0]) || { title: 'Arcade', field: { width: 4, height: 3 } };
}

/** Fetches the built-in games beside the cabinet, and not after it. If one fails, the cabinet's own import does too. */
export function preloadGames(game: ArcadeProps['game']): void {
  void Promise.allSettled(listingsFor(game).map(({ load }) => load()));
}
