import type { ArcadeOptions } from '../components/options.ts';
import { readNumber as numberIn } from '../components/shell/read-number.ts';

const YES = /^\s*(|true|yes|on|1)\s*$/i;
const NO = /^\s*(false|no|off|0)\s*$/i;

// What cannot be read is passed on as it was typed, for `<Arcade>` to refuse with the valid values.

function readText(typed: string): unknown {
  return typed.trim() === '' ? undefined : typed.trim();
}

export function readNumber(typed: string): unknown {
  return numberIn(readText(typed));
}

export function readFlag(typed: string, name: string): unknown {
  if (YES.test(typed) || typed.trim().toLowerCase() === name) return true;
  return NO.test(typed) ? false : typed;
}

function readJson(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return readText(typed);
  }
}

type Reader = (typed: string, name: string) => unknown;

/** Each attribute, the prop that it sets, and how it is read. */
const ATTRIBUTES: Readonly<Record<string, readonly [keyof ArcadeOptions, Reader]>> = {
  game: ['game', readText],
  lives: ['lives', readNumber],
  wave: ['wave', readNumber],
  players: ['players', readNumber],
  seed: ['seed', readNumber],
  look: ['look', readText],
  driver: ['driver', readText],
  renderer: ['renderer', readText],
  replay: ['replay', readText],
  challenge: ['challenge', readText],
  share: ['share', readText],
  'aria-label': ['aria-label', readText],
  eager: ['eager', readFlag],
  autofocus: ['autoFocus', readFlag],
  storage: ['storage', readFlag],
  'lock-settings': ['lockSettings', readFlag],
  'time-limit': ['timeLimit', readNumber],
  goal: ['goal', readNumber],
  signing: ['signing', (typed) => (NO.test(typed) ? false : readText(typed))],
  'player-name': ['playerName', readText],
  images: ['images', readJson],
  // As HTML reads the props' own names.
  locksettings: ['lockSettings', readFlag],
  timelimit: ['timeLimit', readNumber],
  playername: ['playerName', readText],
  settings: ['settings', readJson],
  keys: ['keys', readJson],
  labels: ['labels', readJson],
};

export const ATTRIBUTE_NAMES: readonly string[] = Object.keys(ATTRIBUTES);

/** The prop that one of `ATTRIBUTE_NAMES` sets, and its value. */
export function readAttribute(name: string, typed: string): [keyof ArcadeOptions, unknown] {
  const [prop, read] = ATTRIBUTES[name] as [keyof ArcadeOptions, Reader];
  return [prop, read(typed, name)];
}

export function readAttributes(element: Element): ArcadeOptions {
  const present = ATTRIBUTE_NAMES.filter((name) => element.hasAttribute(name));
  return Object.fromEntries(present.map((name) => readAttribute(name, element.getAttribute(name) as string)));
}

/** A string means the same as a property and as an attribute, since a framework may set either. */
export function readProperty(prop: keyof ArcadeOptions, value: unknown): unknown {
  const name = ATTRIBUTE_NAMES.find((each) => propOf(each) === prop);
  return name && typeof value === 'string' ? readAttribute(name, value)[1] : value;
}

export function propOf(attribute: string): keyof ArcadeOptions | undefined {
  return ATTRIBUTES[attribute.toLowerCase()]?.[0];
}
