import { Button } from './buttons.ts';
import type { Driver } from './driver.ts';

/** The rookie of a game that brings none: it sways from side to side, tapping Fire. */
export function createWanderer(): Driver {
  return ({ frame }) => (frame % 180 < 90 ? Button.right : Button.left) | (frame % 12 === 0 ? Button.fire : 0);
}
