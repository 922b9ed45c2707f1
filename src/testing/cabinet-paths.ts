import type { AnyEventObject } from 'xstate';
import { isForTwo } from '../core/view.ts';
import type { CabinetEvent } from '../machines/cabinet-chart/events.ts';
import type { Screen } from '../machines/cabinet-chart/setup.ts';
import { type CabinetSnapshot, cabinetMachine, screenOf } from '../machines/cabinet-machine.ts';
import { fewest, pathsOf, type Step } from './paths.ts';

export interface CabinetStep extends Step<CabinetSnapshot> {
  /** What the overlay shows once the step is taken. */
  readonly screen: Screen;
}

export interface CabinetPath {
  /** Such as `start → pause → quit`. */
  readonly description: string;
  readonly steps: readonly CabinetStep[];
}

const BARE = ['start', 'confirm', 'pause', 'resume', 'restart', 'quit', 'back', 'nextGame', 'stir', 'away'] as const;

/** One of each thing that a visitor, a host or a game can do to a cabinet that has loaded. */
export const FLOW_EVENTS: readonly CabinetEvent[] = [
  ...BARE.map((type) => ({ type })),
  { type: 'start', players: 2 },
  ...(['menu', 'board', 'settings', 'controls'] as const).map((screen) => ({ type: 'open' as const, screen })),
  ...[true, false].map((calm) => ({ type: 'calm' as const, calm })),
  { type: 'turnTable', by: 1 },
  { type: 'typeLetter', letter: 'j' },
  { type: 'rollLetter', by: 1, slot: 0 },
  { type: 'moveSlot', by: 1 },
  ...[[], [1], [1, 2]].map((signers) => ({ type: 'sessionEnded' as const, signers })),
];

function canHappen(snapshot: CabinetSnapshot, event: CabinetEvent): boolean {
  // Rest comes on whichever page is showing by then, so no path goes on from it but to wake up.
  if (snapshot.matches({ attract: { motion: 'resting' } })) return ['stir', 'resume', 'start'].includes(event.type);
  if (event.type === 'sessionEnded') {
    const players = snapshot.matches('attract') ? 0 : (snapshot.context.players ?? 1);
    if (!snapshot.hasTag('stepping') || snapshot.hasTag('asleep') || event.signers?.some((player) => player > players))
      return false;
  }
  return snapshot.can(event);
}

/** What makes the last step of one path worth taking beside another's. */
function ending({ from, event, to }: Step<CabinetSnapshot>): unknown {
  const moved = screenOf(from) !== screenOf(to);
  return [
    cabinetMachine.getTransitionData(from, event as CabinetEvent).map(({ source }) => source.id),
    event,
    moved ? screenOf(to) : to.hasTag('asleep') !== from.hasTag('asleep'),
    to.context.signers.length < from.context.signers.length,
  ];
}

/**
 * Short paths that between them take every transition of attract mode, the menus, pause, game over and initials.
 *
 * @example
 * for (const step of cabinetPaths()[0].steps) act(() => clock.take(step));
 */
export function cabinetPaths(): CabinetPath[] {
  const all = pathsOf(cabinetMachine, {
    input: {},
    key: ({ calm, held, signers, players, status }) => [calm, held, signers.length, players, isForTwo(status.hud)],
    events: (snapshot, delays): AnyEventObject[] => [
      ...FLOW_EVENTS.filter((event) => canHappen(snapshot, event)),
      // No frame passes while the cabinet is asleep.
      ...(snapshot.hasTag('asleep') ? [] : delays),
    ],
  });
  return fewest(all, ending).map((steps) => ({
    description: steps.map(describe).join(' → '),
    steps: steps.map((step) => ({ ...step, screen: screenOf(step.to) as Screen })),
  }));
}

function describe({ name, event: { players, signers, calm } }: Pick<Step, 'name' | 'event'>): string {
  if (players) return `${name} for two`;
  if (calm === false) return 'not calm';
  return signers?.length > 0 ? `${name} with ${signers.length} to sign` : name;
}
