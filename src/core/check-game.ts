import { type BodyKind, isBodyKind } from './body.ts';
import { Button } from './buttons.ts';
import { checkArt } from './check-art.ts';
import { checkSound } from './check-sound.ts';
import { Flyer } from './flyer.ts';
import { type Cycle, FIRST_RULES, type Game, type GameDefinition, isGame, LAST_RULES, MOST_BANDS } from './game.ts';
import { LONGEST_WAIT, type Pace } from './pace.ts';
import { either, flag, invalid, list, record, wholeNumber } from './validate.ts';

const MOST_PRIZES = 8;
const MOST_STEPS = 256;
const LONGEST_TEXT = 40;

const KEYS = Object.keys({
  id: true,
  title: true,
  field: true,
  rules: true,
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
  pressOnce: true,
  rookie: true,
  ace: true,
} satisfies Record<keyof GameDefinition, true>);

const BUTTON_NAMES = Object.keys(Button);

const PACE_CHECKS: Record<keyof Pace, (part: string, value: unknown) => void> = {
  opening: checkHook,
  resume: checkHook,
  playerMayEnter: checkHook,
  afterExplosion: checkFrames,
  betweenWaves: checkFrames,
  waveMayEnter: checkHook,
  freshWaves: flag,
  extraLives: checkHook,
  driftsOn: flag,
};

/** Refuses a definition with any part wrong, and names the part. */
export function checkGame(definition: GameDefinition): void {
  // A game may be spread into the definition of another. Its art is then parsed afresh.
  record('the definition', isGame(definition) ? withoutArt(definition) : definition, KEYS);
  const { title, cycle, controls = {}, fireRepeat, pressOnce = [], sounds, lifeIcon } = definition;
  checkText('title', title);
  wholeNumber('rules', FIRST_RULES, LAST_RULES, definition.rules ?? FIRST_RULES);
  checkField(definition);
  for (const name of ['wave', 'player'] as const) checkHook(name, definition[name]);
  for (const name of ['coin', 'rookie', 'ace'] as const) {
    if (definition[name] !== undefined) checkHook(name, definition[name]);
  }
  for (const [name, word] of Object.entries(record('controls', controls, BUTTON_NAMES))) {
    checkText(`controls.${name}`, word);
  }
  if (fireRepeat !== undefined) wholeNumber('fireRepeat', 2, LONGEST_WAIT, fireRepeat);
  for (const name of list('pressOnce', BUTTON_NAMES.length, pressOnce)) {
    if (!BUTTON_NAMES.includes(name)) throw invalid('each of pressOnce', either(BUTTON_NAMES), name);
  }
  const bodies = checkCycle(cycle);
  const art = checkArt(definition);
  for (const kind of bodies) for (const name of kind.art) checkArtName(`the art of ${kind.kind}`, name, art);
  checkPrizes(definition, art);
  for (const [name, sound] of Object.entries(record('sounds', sounds ?? {}))) checkSound(`sound "${name}"`, sound);
  if (lifeIcon != null) checkArtName('lifeIcon', lifeIcon, art);
  checkPace(definition);
}

function withoutArt({ art: _, ...definition }: Game): GameDefinition {
  return definition;
}

function checkField({ field, bands = [] }: GameDefinition): void {
  const { width, height, wraps = false } = record('field', field, ['width', 'height', 'wraps']);
  wholeNumber('field.width', 16, 4096, width);
  wholeNumber('field.height', 16, 4096, height);
  flag('field.wraps', wraps);
  list('bands', MOST_BANDS, bands).forEach((band, index) => {
    const part = `band ${index + 1}`;
    const { top, bottom, ink } = record(part, band, ['top', 'bottom', 'ink']);
    wholeNumber(`${part}: its top`, 0, height - 1, top);
    wholeNumber(`${part}: its bottom`, top + 1, height, bottom);
    checkInk(part, ink);
  });
}

function checkPrizes({ prizes = [] }: GameDefinition, art: readonly string[]): void {
  list('prizes', MOST_PRIZES, prizes).forEach((prize, index) => {
    const part = `prize ${index + 1}`;
    const { art: name, points = 0, ink = 0 } = record(part, prize, ['art', 'points', 'ink']);
    checkArtName(`${part}: its art`, name, art);
    wholeNumber(`${part}: its points`, 0, 1e9, points);
    checkInk(part, ink);
  });
}

function checkPace({ pace = {} }: GameDefinition): void {
  for (const [name, value] of Object.entries(record('pace', pace, Object.keys(PACE_CHECKS)))) {
    if (value !== undefined) PACE_CHECKS[name as keyof Pace](`pace.${name}`, value);
  }
}

/** Returns the kinds that can be seen. */
function checkCycle(cycle: Cycle): BodyKind<string, string>[] {
  list('cycle', MOST_STEPS, cycle).forEach((step, index) => {
    const part = `step ${index + 1} of the cycle`;
    if (typeof step === 'function' && step.prototype instanceof Flyer) {
      if (cycle.indexOf(step) < index) throw invalid(part, 'a kind that is not yet listed', nameOf(step));
    } else if (typeof step === 'object' && Array.isArray(step?.kinds) && step.kinds.length === 2) {
      for (const kind of step.kinds) {
        if (!cycle.includes(kind) || !isBodyKind(kind)) {
          throw invalid(`each kind that meets in ${part}`, 'a body that the cycle lists', nameOf(kind));
        }
      }
      checkHook(`the test of the meeting in ${part}`, step.touch);
      checkHook(`the action of the meeting in ${part}`, step.act);
    } else throw invalid(part, 'a class that extends Flyer or body(…), or a meeting', step);
  });
  const bodies = cycle.filter(isBodyKind);
  if (!bodies.some(({ kind }) => kind === 'player')) {
    throw new RangeError("the cycle lists no player: one of its kinds must extend body('player').");
  }
  return bodies;
}

/** What `body(…)` returns has no name of its own until it is extended. */
function nameOf(kind: unknown): unknown {
  if (typeof kind !== 'function') return kind;
  return kind.name || (isBodyKind(kind) ? kind.kind : kind);
}

function checkArtName(part: string, name: string, art: readonly string[]): void {
  if (!art.includes(name))
    throw invalid(part, `one of the game's sprites or outlines (${either(art) || 'it has none'})`, name);
}

function checkHook(part: string, value: unknown): void {
  if (typeof value !== 'function') throw invalid(part, 'a function', value);
}

function checkFrames(part: string, value: unknown): void {
  wholeNumber(part, 0, LONGEST_WAIT, value);
}

function checkInk(part: string, value: unknown): void {
  wholeNumber(`${part}: its ink`, 0, 4, value);
}

function checkText(part: string, value: unknown): void {
  if (typeof value === 'string' && value.trim() && value.length <= LONGEST_TEXT) return;
  throw invalid(part, `text of 1 to ${LONGEST_TEXT} characters`, value);
}
