import { cabinetMachine, screenOf } from '../../src/machines/cabinet-machine.ts';
import { delaysIn, pathsOf, type Step } from './model.ts';

/** One of each thing that the cabinet can hear. */
export const EVENTS: any[] = [
  ...['start', 'confirm', 'pause', 'resume', 'restart', 'quit', 'back', 'nextGame', 'stir', 'away'].map((type) => ({
    type,
  })),
  ...['menu', 'board', 'settings', 'controls'].map((screen) => ({ type: 'open', screen })),
  ...[true, false].map((calm) => ({ type: 'calm', calm })),
  { type: 'typeLetter', letter: 'j' },
  { type: 'rollLetter', by: 1, slot: 0 },
  { type: 'moveSlot', by: 1 },
  ...[[], [1], [1, 2]].map((signers) => ({ type: 'sessionEnded', signers })),
];

/** The screen. Settings and controls are each two places, since they lead back to different menus. */
export function placeOf(snapshot): string {
  const screen = screenOf(snapshot);
  return snapshot.matches({ inGame: 'paused' }) && screen !== 'pause' ? `pause.${screen}` : screen;
}

export const isResting = (snapshot): boolean => snapshot.matches({ attract: { motion: 'resting' } });

export const cabinetPaths = (possible: (snapshot, event) => boolean = () => true): Step[][] =>
  pathsOf(cabinetMachine, {
    input: { games: 2 },
    key: ({ calm, signers }) => [calm, signers.length],
    // No frame passes while the cabinet is asleep.
    events: (snapshot) =>
      [...EVENTS, ...(snapshot.hasTag('asleep') ? [] : delaysIn(snapshot))].filter((event) =>
        possible(snapshot, event),
      ),
  });
