import type { Buttons } from './buttons.ts';
import type { View } from './view.ts';

/** Plays a game: it looks at what a player would see, and answers with the buttons to hold for the next frame. */
export type Driver = (view: View) => Buttons;

export const DRIVER_NAMES = ['rookie', 'ace'] as const;
export type DriverName = (typeof DRIVER_NAMES)[number];
