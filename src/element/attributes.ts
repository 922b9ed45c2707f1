import type { ArcadeOptions } from '../components/options.ts';

const YES = /^\s*(|true|yes|on|1)\s*$/i;
const NO = /^\s*(false|no|off|0)\s*$/i;

// What cannot be read is passed on as it was typed, for `<Arcade>` to refuse with the valid values.

function text(typed: string): unknown {
  return typed.trim() === '' ? undefined : typed.trim();
}

function number(typed: string): unknown {
  return /^\s*\d+\s*$/.test(typed) ? Number(typed) : text(typed);
}

function flag(typed: string, name: string): unknown {
  if (YES.test(typed) || typed.trim().toLowerCase() === name) return true;
  return NO.test(typed) ? false : typed;
}

function json(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return text(typed);
  }
}

/** Each attribute, the prop that it sets, and how it is read. */
const ATTRIBUTES: Readonly<Record<string, readonly [keyof ArcadeOptions, (typed: string, name: string) => unknown]>> = {
  game: ['game', text],
  lives: ['lives', number],
  wave: ['wave', number],
  players: ['players', number],
  seed: ['seed', number],
  look: ['look', text],
  driver: ['driver', text],
  renderer: ['renderer', text],
  'aria-label': ['aria-label', text],
  eager: ['eager', flag],
  autofocus: ['autoFocus', flag],
  storage: ['storage', flag],
  'lock-settings': ['lockSettings', flag],
  // As HTML reads `lockSettings`.
  locksettings: ['lockSettings', flag],
  settings: ['settings', json],
  keys: ['keys', json],
  labels: ['labels', json],
};

export const ATTRIBUTE_NAMES: readonly string[] = Object.keys(ATTRIBUTES);

export function readAttributes(element: Element): ArcadeOptions {
  return Object.fromEntries(
    Object.entries(ATTRIBUTES).flatMap(([name, [prop, read]]) => {
      const typed = element.getAttribute(name);
      return typed === null ? [] : [[prop, read(typed, name)]];
    }),
  );
}

export function propOf(attribute: string): keyof ArcadeOptions | undefined {
  return ATTRIBUTES[attribute]?.[0];
}
