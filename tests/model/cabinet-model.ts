import { screenOf } from '../../src/machines/cabinet-machine.ts';

/** The screen, or else the state. Settings and controls are each two places, since they lead back to different menus. */
export function placeOf(snapshot): string {
  const screen = screenOf(snapshot) ?? snapshot.value;
  return snapshot.matches({ inGame: 'paused' }) && screen !== 'pause' ? `pause.${screen}` : screen;
}

export const isResting = (snapshot): boolean => snapshot.matches({ attract: { motion: 'resting' } });
