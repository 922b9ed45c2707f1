import type { Body } from './body.ts';
import { checkGame } from './check-game.ts';
import type { Meeting } from './collider.ts';
import type { Kind } from './flyer.ts';
import { type Cycle, checkId, type Game, type GameDefinition, isGame } from './game.ts';
import { prepareGame } from './prepare-game.ts';
import { invalid, record } from './validate.ts';

/** The bodies among some steps. An unseen kind is left out, since by its shape alone any body could pass for one. */
type Bodies<Step> = Step extends Kind<Body> ? Step : Kind extends Step ? Step : never;

/** Holds when every meeting in the cycle is between kinds that the cycle lists. */
interface MeetsOnlyItsOwn<C extends Cycle> {
  readonly cycle: readonly (Kind | Meeting<Extract<Bodies<C[number]>, Kind>>)[];
}

export type Definition<C extends Cycle> = GameDefinition<C> & NoInfer<MeetsOnlyItsOwn<C>>;

/** Checks a game's definition and readies it for play. */
export function defineGame<const C extends Cycle>(definition: Definition<C>): Game {
  return inGame(record("A game's definition", definition).id, () => definition);
}

export type Skin = Pick<GameDefinition, 'id' | 'sprites' | 'outlines' | 'bands' | 'sounds'> & {
  readonly title?: string;
};

/** The same game with some of its art or sounds replaced. */
export function reskin(game: Game, skin: Skin): Game {
  if (!isGame(game))
    throw invalid('The game to reskin', 'a game object, such as the invaders that the engine exports', game);
  const { id, title = game.title, bands = game.bands } = record('A skin', skin);
  if (id === game.id) throw invalid("A reskinned game's id", 'one of its own', id);
  return inGame(id, () => {
    record('the skin', skin, ['id', 'title', 'sprites', 'outlines', 'bands', 'sounds']);
    const sprites = replace('sprites', game.sprites, skin.sprites);
    const outlines = replace('outlines', game.outlines, skin.outlines);
    const sounds = replace('sounds', game.sounds, skin.sounds, ['extraLife', 'countdown']);
    return { ...game, id, title, bands, sprites, outlines, sounds };
  });
}

/** `more` are names that may be given although the game has none such. */
function replace<T>(
  part: string,
  old: Record<string, T> = {},
  fresh: Record<string, T> = {},
  more: string[] = [],
): Record<string, T> {
  const names = [...new Set([...Object.keys(old), ...more])];
  const stranger = Object.keys(record(part, fresh)).find((name) => !names.includes(name));
  if (stranger === undefined) return { ...old, ...fresh };
  throw invalid(`a name in ${part}`, `one that it replaces (${names.join(', ') || 'there are none'})`, stranger);
}

/** Checks and prepares a definition, and names the game in any error. */
function inGame(id: string, write: () => GameDefinition): Game {
  checkId(id);
  try {
    const definition = write();
    checkGame(definition);
    return prepareGame(definition);
  } catch (error) {
    throw error instanceof RangeError ? new RangeError(`In the game "${id}", ${error.message}`) : error;
  }
}
