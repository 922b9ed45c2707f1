import type { Game } from '../core/game.ts';
import { either, invalid } from '../core/validate.ts';
import { CATALOGUE } from './catalogue.ts';

const builtIn = new WeakSet<Game>();

/** Entitles a game to an id from the catalogue. */
export function asBuiltIn(game: Game): Game {
  builtIn.add(game);
  return game;
}

/** High scores are kept by id, so a changed game under a built-in's id would be ranked with it and evict real scores. */
export function checkOwnId(game: Game): Game {
  const taken = Object.keys(CATALOGUE);
  if (builtIn.has(game) || !taken.includes(game.id)) return game;
  throw invalid('The id of a new or changed game', `other than ${either(taken)}, which are built in`, game.id);
}
