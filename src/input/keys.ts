import type { ButtonName } from '../core/buttons.ts';
import { type CheckedKeys, shorten } from './check-keys.ts';

/** From a key's physical position to its button, so that WASD is the same four keys on every layout. */
export type KeyMap = ReadonlyMap<string, ButtonName>;

const DEFAULT_KEYS: Required<CheckedKeys> = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  fire: ['Space'],
  thrust: ['ArrowUp', 'KeyW'],
  hyperspace: ['ArrowDown', 'KeyS'],
};

/** A button that is given keys loses its usual ones, and a key that is given to one button is taken from any other. */
export function mapKeys(given: CheckedKeys): KeyMap {
  const usual = Object.entries(DEFAULT_KEYS).filter(([name]) => !(name in given));
  return new Map(
    [...usual, ...Object.entries(given)].flatMap(([name, codes]) => codes.map((code) => [code, name as ButtonName])),
  );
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
