import { Button, type ButtonName } from '../core/buttons.ts';
import { choose, invalid, record } from '../core/validate.ts';

/** Keys for some of the buttons, each as a `KeyboardEvent.code`. */
export type Keys = { readonly [Name in ButtonName]?: string | readonly string[] };

export type CheckedKeys = { readonly [Name in ButtonName]?: readonly string[] };

/** Every key that a game may take. Enter, Escape and Tab are the cabinet's and the page's; Ctrl, Alt and Cmd make shortcuts. */
const CODES = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...[...'0123456789'].flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...`ArrowLeft ArrowRight ArrowUp ArrowDown Space ShiftLeft ShiftRight Comma Period Slash Semicolon Quote Backquote
    Backslash BracketLeft BracketRight Minus Equal Home End PageUp PageDown Insert Delete`.split(/\s+/),
];

export function checkKeys(keys: Keys): CheckedKeys {
  return Object.fromEntries(
    Object.entries(record('keys', keys))
      .filter(([, codes]) => codes !== undefined)
      .map(([typed, codes]) => {
        const name = choose('A name in keys', Object.keys(Button), typed);
        return [name, [codes].flat().map((code) => findCode(name, code))];
      }),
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

export function shorten(code: string): string {
  return code.replace(/^(Key|Digit|Arrow)/, '');
}
