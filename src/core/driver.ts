import { Button, type Buttons } from './buttons.ts';
import type { View } from './view.ts';

/** Plays a game: it looks at what a player would see, and answers with the buttons to hold for the next frame. */
export type Driver = (view: View) => Buttons;

export const DRIVER_NAMES = ['rookie', 'ace'] as const;
export type DriverName = (typeof DRIVER_NAMES)[number];

/** The rookie of a game that brings none: it sways from side to side, tapping Fire. */
export function createWanderer(): Driver {
  return ({ frame }) => (frame % 180 < 90 ? Button.right : Button.left) | (frame % 12 === 0 ? Button.fire : 0);
}
