import { type Art, type Poses, parseOutline, parseSprite } from './art.ts';
import type { BodyKind } from './body.ts';
import { Button } from './buttons.ts';
import type { Meeting } from './collider.ts';
import { createWanderer } from './driver.ts';
import { Flyer, type Kind } from './flyer.ts';
import type { Cycle, Game, GameDefinition } from './game.ts';
import { DEFAULT_PACE } from './pace.ts';
import { either, refusal, wholeNumber } from './refusal.ts';
import { TimeCapsule } from './time-capsule.ts';

export const MOST_BANDS = 8;

/** Holds when every meeting in the cycle is between kinds that the cycle lists. */
interface MeetsOnlyItsOwn<C extends Cycle> {
  readonly cycle: readonly (Kind | Meeting<Extract<C[number], Kind>>)[];
}

/**
 * Checks a game's definition and readies it for `<Arcade>` and `createSession`.
 * @throws RangeError that names the part at fault.
 */
export function defineGame<const C extends Cycle>(definition: GameDefinition<C> & NoInfer<MeetsOnlyItsOwn<C>>): Game {
  const { id } = definition ?? {};
  if (typeof id !== 'string' || !/^[a-z0-9-]{1,40}$/.test(id)) {
    throw refusal("A game's id", '1 to 40 lower-case letters, digits and hyphens', id);
  }
  try {
    return prepare(definition);
  } catch (error) {
    throw error instanceof RangeError ? new RangeError(`In the game "${id}", ${error.message}`) : error;
  }
}

export type Skin = Pick<GameDefinition, 'id' | 'sprites' | 'outlines' | 'bands'> & { readonly title?: string };

/**
 * The same game with some of its art replaced. What is hit is what is drawn, so it has its own id and high scores.
 *
 * @example
 * const ours = reskin(invaders, { id: 'our-invaders', sprites: { saucer: logo } });
 */
export function reskin(game: Game, skin: Skin): Game {
  if (skin.id === game.id) throw refusal("A reskinned game's id", 'one of its own', skin.id);
  const replace = <T>(
    part: string,
    old: Readonly<Record<string, T>> = {},
    fresh: Readonly<Record<string, T>> = {},
  ): Record<string, T> => {
    const stranger = Object.keys(fresh).find((name) => !Object.hasOwn(old, name));
    if (stranger)
      throw refusal(`A name in ${part}`, either(Object.keys(old)) || `left out: ${game.id} has none`, stranger);
    return { ...old, ...fresh };
  };
  return defineGame({
    ...game,
    ...skin,
    sprites: replace('sprites', game.sprites, skin.sprites),
    outlines: replace('outlines', game.outlines, skin.outlines),
  });
}

function prepare(definition: GameDefinition): Game {
  const { title, field, cycle, bands = [], controls = { left: 'Move', right: 'Move', fire: 'Fire' } } = definition;
  if (typeof title !== 'string' || !title.trim()) throw refusal('title', 'some text', title);
  wholeNumber('field.width', 16, 4096, field?.width);
  wholeNumber('field.height', 16, 4096, field.height);
  wholeNumber('the number of bands', 0, MOST_BANDS, bands.length);
  for (const name of ['player', 'wave'] as const) {
    if (typeof definition[name] !== 'function') throw refusal(name, 'a function', definition[name]);
  }
  for (const name of Object.keys(controls)) {
    if (!Object.hasOwn(Button, name)) throw refusal('a name in controls', either(Object.keys(Button)), name);
  }
  const bodies = checkCycle(cycle);
  const art = parseArt(definition);
  for (const kind of bodies) for (const name of kind.art) checkArt(`the art of ${kind.kind}`, name, art);
  for (const prize of definition.prizes ?? []) checkArt('the art of a prize', prize.art, art);
  const lifeIcon = definition.lifeIcon ?? bodies.find(({ kind }) => kind === 'player')?.art[0];
  checkArt('lifeIcon', lifeIcon, art);

  return {
    ...definition,
    cycle: cycle.includes(TimeCapsule) ? cycle : [TimeCapsule, ...cycle],
    pace: { ...DEFAULT_PACE, ...definition.pace },
    rookie: definition.rookie ?? createWanderer,
    art,
    controls,
    lifeIcon,
  };
}

/** Returns the kinds that can be seen. */
function checkCycle(cycle: Cycle): BodyKind<string, string>[] {
  if (!Array.isArray(cycle)) throw refusal('cycle', 'a list of kinds and meetings', cycle);
  cycle.forEach((step: Cycle[number], index) => {
    const part = `step ${index + 1} of the cycle`;
    if (typeof step === 'function' && step.prototype instanceof Flyer) {
      if (cycle.indexOf(step) < index) throw refusal(part, 'a kind that is not yet listed', step.name);
    } else if (typeof step === 'object' && step?.kinds) {
      for (const kind of step.kinds) {
        if (!cycle.includes(kind) || !isBodyKind(kind)) {
          throw refusal(`each kind that meets in ${part}`, 'a body that the cycle lists', kind?.name);
        }
      }
    } else throw refusal(part, 'a kind of flyer or a meeting', step);
  });
  const bodies = cycle.filter(isBodyKind);
  if (!bodies.some(({ kind }) => kind === 'player')) {
    throw new RangeError("the cycle lists no player: one of its kinds must extend body('player').");
  }
  return bodies;
}

function isBodyKind(step: unknown): step is BodyKind<string, string> {
  return typeof step === 'function' && 'art' in step;
}

function parseArt({ sprites = {}, outlines = {} }: GameDefinition): Art {
  const art = new Map<string, Poses>();
  for (const [name, sprite] of Object.entries(sprites)) art.set(name, parseSprite(`sprite "${name}"`, sprite));
  for (const [name, outline] of Object.entries(outlines)) {
    if (art.has(name)) throw refusal("an outline's name", 'one that no sprite has', name);
    art.set(name, parseOutline(`outline "${name}"`, outline));
  }
  return art;
}

function checkArt(part: string, name: string | undefined, art: Art): void {
  if (!art.has(name ?? '')) throw refusal(part, `one of its sprites or outlines (${[...art.keys()].join(', ')})`, name);
}
