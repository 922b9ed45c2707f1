import type { ButtonName } from '../core/buttons.ts';
import type { CheckedKeys } from './check-keys.ts';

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
