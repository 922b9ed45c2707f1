import { Button, type ButtonName } from '../core/buttons.ts';
import { choose, invalid } from '../core/validate.ts';

/** Keys for some of the buttons, each as a `KeyboardEvent.code`. */
export type Keys = { readonly [Name in ButtonName]?: string | readonly string[] };

/** From a key's physical position to its button, so that WASD is the same four keys on every layout. */
export type KeyMap = ReadonlyMap<string, ButtonName>;

const DEFAULT_KEYS: Required<Keys> = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  fire: ['Space'],
  thrust: ['ArrowUp', 'KeyW'],
  hyperspace: ['ArrowDown', 'KeyS'],
};

/** Every key that a game may take. Enter, Escape and Tab are the cabinet's and the page's; Ctrl, Alt and Cmd make shortcuts. */
const CODES = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...[...'0123456789'].flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...`ArrowLeft ArrowRight ArrowUp ArrowDown Space ShiftLeft ShiftRight Comma Period Slash Semicolon Quote Backquote
    Backslash BracketLeft BracketRight Minus Equal Home End PageUp PageDown Insert Delete`.split(/\s+/),
];

/** A button that is given keys loses its usual ones, and a key that is given to one button is taken from any other. */
export function mapKeys(keys: Keys): KeyMap {
  const given = Object.entries(keys)
    .filter(([, codes]) => codes !== undefined)
    .map(([name, codes]) => [choose('A name in keys', Object.keys(Button) as ButtonName[], name), codes] as const);
  const usual = Object.entries(DEFAULT_KEYS).filter(([name]) => !given.some(([other]) => other === name));
  return new Map(
    [...usual, ...given].flatMap(([name, codes]) =>
      [codes].flat().map((code) => [findCode(name, code), name as ButtonName]),
    ),
  );
}

/** `'z'`, `'keyz'` and `'KeyZ'` are the same key. */
function findCode(name: string, typed: unknown): string {
  const wanted = typeof typed === 'string' && (typed === ' ' ? 'space' : typed.trim().toLowerCase());
  const code = CODES.find((code) => [code, shorten(code)].some((form) => form.toLowerCase() === wanted));
  if (code) return code;
  throw invalid(
    `keys.${name}`,
    'a KeyboardEvent.code such as "KeyZ", "Space" or "ArrowUp" (not Enter, Escape, Tab, Ctrl, Alt or Cmd)',
    typed,
  );
}

function shorten(code: string): string {
  return code.replace(/^(Key|Digit|Arrow)/, '');
}

const ARROWS: Readonly<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

/** What is written on each of the visitor's keys. */
export type Legends = ReadonlyMap<string, string>;

/** Only some browsers tell, and not in a frame from another site. */
export async function readLegends(): Promise<Legends | undefined> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Legends> } };
  return keyboard?.getLayoutMap?.().catch(() => undefined);
}

/** What to call a button's first key on screen. With no legends, it is what a US keyboard has there. */
export function keyName(button: ButtonName, keys: KeyMap, legends?: Legends): string | undefined {
  const [code] = [...keys].find(([, name]) => name === button) ?? [];
  return code && (ARROWS[code] ?? legends?.get(code)?.toUpperCase() ?? shorten(code));
}
