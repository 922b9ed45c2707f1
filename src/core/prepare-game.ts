import { type Art, type Poses, parseOutline, parseSprite } from './art.ts';
import type { BodyKind } from './body.ts';
import { Button } from './buttons.ts';
import { createWanderer } from './driver.ts';
import { Flyer } from './flyer.ts';
import { type Cycle, type Game, type GameDefinition, isGame, MOST_BANDS } from './game.ts';
import { DEFAULT_PACE, type Pace } from './pace.ts';
import { either, list, record, refusal, wholeNumber } from './refusal.ts';
import { checkSound } from './sound.ts';
import { TimeCapsule } from './time-capsule.ts';

const MOST_PRIZES = 8;
const MOST_STEPS = 256;
/** With every pose on screen at once, this much still fits in one texture. */
const MOST_PIXELS = 1024 * 1024;
const LONGEST_TEXT = 40;
/** An hour. */
const LONGEST_WAIT = 216_000;

const KEYS = Object.keys({
  id: true,
  title: true,
  field: true,
  cycle: true,
  coin: true,
  wave: true,
  player: true,
  pace: true,
  sprites: true,
  outlines: true,
  bands: true,
  sounds: true,
  lifeIcon: true,
  prizes: true,
  controls: true,
  fireRepeat: true,
  rookie: true,
  ace: true,
} satisfies Record<keyof GameDefinition, true>);

const PACE_CHECKS: Record<keyof Pace, (part: string, value: unknown) => void> = {
  opening: checkHook,
  resume: checkHook,
  playerMayEnter: checkHook,
  afterExplosion: checkFrames,
  betweenWaves: checkFrames,
  waveMayEnter: checkHook,
  freshWaves: checkFlag,
  extraLives: checkHook,
  driftsOn: checkFlag,
};

/** Checks every part of a definition, fills in its defaults and parses its art. */
export function prepare(definition: GameDefinition): Game {
  const { cycle, controls = { left: 'Move', right: 'Move', fire: 'Fire' }, rookie = createWanderer } = definition;
  // A game may be spread into the definition of another. Its art is then parsed afresh.
  record('the definition', isGame(definition) ? withoutArt(definition) : definition, KEYS);
  checkText('title', definition.title);
  checkField(definition);
  checkHook('wave', definition.wave);
  checkHook('player', definition.player);
  if (definition.coin !== undefined) checkHook('coin', definition.coin);
  checkHook('rookie', rookie);
  if (definition.ace !== undefined) checkHook('ace', definition.ace);
  for (const [name, word] of Object.entries(record('controls', controls, Object.keys(Button)))) {
    checkText(`controls.${name}`, word);
  }
  if (definition.fireRepeat !== undefined) wholeNumber('fireRepeat', 2, LONGEST_WAIT, definition.fireRepeat);
  const bodies = checkCycle(cycle);
  const art = parseArt(definition);
  for (const kind of bodies) for (const name of kind.art) checkArt(`the art of ${kind.kind}`, name, art);
  checkPrizes(definition, art);
  for (const [name, sound] of Object.entries(record('sounds', definition.sounds ?? {})))
    checkSound(`sound "${name}"`, sound);
  const lifeIcon = definition.lifeIcon ?? bodies.find(({ kind }) => kind === 'player')?.art[0];
  checkArt('lifeIcon', lifeIcon, art);

  return {
    ...definition,
    cycle: cycle.includes(TimeCapsule) ? cycle : [TimeCapsule, ...cycle],
    pace: completePace(definition),
    rookie,
    art,
    controls,
    lifeIcon,
  };
}

function withoutArt({ art: _, ...definition }: Game): GameDefinition {
  return definition;
}

function checkField({ field, bands = [] }: GameDefinition): void {
  const { width, height, wraps = false } = record('field', field, ['width', 'height', 'wraps']);
  wholeNumber('field.width', 16, 4096, width);
  wholeNumber('field.height', 16, 4096, height);
  checkFlag('field.wraps', wraps);
  list('bands', MOST_BANDS, bands).forEach((band, index) => {
    const part = `band ${index + 1}`;
    const { top, bottom, ink } = record(part, band, ['top', 'bottom', 'ink']);
    wholeNumber(`${part}: its top`, 0, height - 1, top);
    wholeNumber(`${part}: its bottom`, top + 1, height, bottom);
    checkInk(part, ink);
  });
}

function checkPrizes({ prizes = [] }: GameDefinition, art: Art): void {
  list('prizes', MOST_PRIZES, prizes).forEach((prize, index) => {
    const part = `prize ${index + 1}`;
    const { art: name, points = 0, ink = 0 } = record(part, prize, ['art', 'points', 'ink']);
    checkArt(`${part}: its art`, name, art);
    wholeNumber(`${part}: its points`, 0, 1e9, points);
    checkInk(part, ink);
  });
}

function completePace({ pace = {} }: GameDefinition): Pace {
  const given = Object.entries(record('pace', pace, Object.keys(PACE_CHECKS))).filter(
    ([, value]) => value !== undefined,
  );
  for (const [name, value] of given) PACE_CHECKS[name as keyof Pace](`pace.${name}`, value);
  return { ...DEFAULT_PACE, ...Object.fromEntries(given) };
}

/** Returns the kinds that can be seen. */
function checkCycle(cycle: Cycle): BodyKind<string, string>[] {
  list('cycle', MOST_STEPS, cycle).forEach((step, index) => {
    const part = `step ${index + 1} of the cycle`;
    if (typeof step === 'function' && step.prototype instanceof Flyer) {
      if (cycle.indexOf(step) < index) throw refusal(part, 'a kind that is not yet listed', nameOf(step));
    } else if (typeof step === 'object' && Array.isArray(step?.kinds) && step.kinds.length === 2) {
      for (const kind of step.kinds) {
        if (!cycle.includes(kind) || !isBodyKind(kind)) {
          throw refusal(`each kind that meets in ${part}`, 'a body that the cycle lists', nameOf(kind));
        }
      }
      checkHook(`the test of the meeting in ${part}`, step.touch);
      checkHook(`the action of the meeting in ${part}`, step.act);
    } else throw refusal(part, 'a class that extends Flyer or body(…), or a meeting', step);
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

/** What `body(…)` returns has no name of its own until it is extended. */
function nameOf(kind: unknown): unknown {
  if (typeof kind !== 'function') return kind;
  return kind.name || (isBodyKind(kind) ? kind.kind : kind);
}

function parseArt({ sprites = {}, outlines = {} }: GameDefinition): Art {
  const art = new Map<string, Poses>();
  let pixels = 0;
  for (const [name, sprite] of Object.entries(record('sprites', sprites))) {
    const poses = parseSprite(`sprite "${name}"`, sprite);
    for (const { width, height } of poses) pixels += width * height;
    if (pixels > MOST_PIXELS) throw refusal('the pixels in all the sprites', `at most ${MOST_PIXELS}`, pixels);
    art.set(name, poses);
  }
  for (const [name, outline] of Object.entries(record('outlines', outlines))) {
    if (art.has(name)) throw refusal("an outline's name", 'one that no sprite has', name);
    art.set(name, parseOutline(`outline "${name}"`, outline));
  }
  return art;
}

function checkArt(part: string, name: string | undefined, art: Art): void {
  if (art.has(name as string)) return;
  throw refusal(part, `one of the game's sprites or outlines (${either([...art.keys()]) || 'it has none'})`, name);
}

function checkHook(part: string, value: unknown): void {
  if (typeof value !== 'function') throw refusal(part, 'a function', value);
}

function checkFlag(part: string, value: unknown): void {
  if (typeof value !== 'boolean') throw refusal(part, 'true or false', value);
}

function checkFrames(part: string, value: unknown): void {
  wholeNumber(part, 0, LONGEST_WAIT, value);
}

function checkInk(part: string, value: unknown): void {
  wholeNumber(`${part}: its ink`, 0, 4, value);
}

function checkText(part: string, value: unknown): void {
  if (typeof value === 'string' && value.trim() && value.length <= LONGEST_TEXT) return;
  throw refusal(part, `text of 1 to ${LONGEST_TEXT} characters`, value);
}
