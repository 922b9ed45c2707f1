// What the `game` prop tells before anything has loaded.
import { type Game, isGame } from '../../core/game.ts';
import { CATALOGUE, type Listing } from '../../games/catalogue.ts';
import type { ArcadeProps, GameLoader } from '../props.ts';

/** The built-in games that the `game` prop asks for. With no game, that is all of them. */
export function listingsOf(game: ArcadeProps['game']): Listing[] {
  const typed = typeof game === 'string' && game.trim().toLowerCase();
  return Object.entries(CATALOGUE).flatMap(([id, listing]) => (game == null || id === typed ? listing : []));
}

/** The name and the shape of the box. They are known on the server too, before anything loads. */
export function posterOf(game: ArcadeProps['game']): Pick<Game, 'title' | 'field'> {
  return isGame(game) ? game : (game && listingsOf(game)[0]) || { title: 'Arcade', field: { width: 4, height: 3 } };
}

/** What fetches each game that the `game` prop asks for. */
export function loadersOf(game: ArcadeProps['game']): GameLoader[] {
  if (isGame(game)) return [async () => game];
  return typeof game === 'function' ? [game] : listingsOf(game).map(({ load }) => load);
}
