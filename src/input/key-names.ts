import type { ButtonName } from '../core/buttons.ts';
import { shorten } from './check-keys.ts';
import type { KeyMap } from './keys.ts';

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
