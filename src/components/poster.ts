import { type Game, isGame } from '../core/game.ts';
import { CATALOGUE, type Listing } from '../games/catalogue.ts';
import { RANGES } from '../machines/ranges.ts';
import type { ArcadeProps, GameLoader } from './props.ts';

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

/** Whether the game or a number is sure to be refused. Only the works can say why, so they are then fetched at once. */
export function looksWrong(props: ArcadeProps): boolean {
  return (
    !loadersOf(props.game)[0] ||
    Object.entries(RANGES).some(([name, [low, high]]) => {
      const value = Number(props[name as keyof typeof RANGES] ?? low);
      return value < low || value > high || value % 1 !== 0;
    })
  );
}
