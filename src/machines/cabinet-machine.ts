import type { Actor, SnapshotFrom } from 'xstate';
import { DEFAULT_OPTIONS } from '../core/options.ts';
import type { Phase } from '../core/view.ts';
import { attract } from './cabinet-chart/attract.ts';
import { DEMO_OPTIONS, firstStatus } from './cabinet-chart/context.ts';
import type { CabinetEvent } from './cabinet-chart/events.ts';
import { gameOver } from './cabinet-chart/game-over.ts';
import { inGame } from './cabinet-chart/in-game.ts';
import { continuing, opening, replay } from './cabinet-chart/runs.ts';
import { cabinet, SCREENS, type Screen } from './cabinet-chart/setup.ts';
import { FIRST_INITIALS } from './initials.ts';

const { players, lives, wave } = DEFAULT_OPTIONS;

const previous = { actions: ['stir', { type: 'moveFocus', params: -1 }] } as const;
const next = { actions: ['stir', { type: 'moveFocus', params: 1 }] } as const;
const choose = { actions: ['stir', 'activate'] } as const;
const goBack = { actions: cabinet.raise({ type: 'back' }) } as const;

/** The root of the actor system, and all that goes on around a game: loading, attract mode, menus, pause, initials and replays. */
export const cabinetMachine = cabinet.createMachine({
  id: 'cabinet',
  context: ({ input }) => ({
    games: Array.from({ length: input?.games ?? 1 }, (_, index) => `game-${index + 1}`),
    game: 0,
    options: { players, lives, wave },
    players: undefined,
    status: firstStatus(DEMO_OPTIONS),
    calm: false,
    held: false,
    signers: [],
    initials: FIRST_INITIALS,
    signatures: [FIRST_INITIALS.letters, FIRST_INITIALS.letters],
    names: ['', ''],
    signing: { by: 'initials' },
    opened: undefined,
    table: 0,
    given: input?.given,
    hostsRun: undefined,
    source: 'replay',
    run: undefined,
    race: undefined,
    speed: 1,
    saved: false,
    link: undefined,
    failure: undefined,
  }),
  invoke: [
    { id: 'scoreboard', src: 'scoreboard' },
    { id: 'renderer', src: 'renderer' },
    { id: 'interaction', src: 'interaction' },
    { id: 'settings', src: 'settings' },
  ],
  initial: 'starting',
  on: {
    configure: { actions: 'noteOptions' },
    calm: { actions: { type: 'setCalm', params: ({ event }) => event.calm } },
    statusChanged: { actions: 'noteStatus' },
    load: { target: '.loading', actions: 'noteGiven' },
    crashed: { target: '.failed', actions: ['stopGame', 'noteCrash', 'reportError'] },
    // The session throws that error at its next step, and it then comes as `crashed`.
    'xstate.error.actor.game': {},

    // A recheck disturbs nothing unless it brings another game.
    recheck: { actions: ['stopRecheck', 'startRecheck'] },
    'xstate.done.actor.recheck': {
      guard: { type: 'otherGames', params: ({ event }) => event.output },
      target: '.attract',
      actions: { type: 'noteGames', params: ({ event }) => event.output },
    },
    'xstate.error.actor.recheck': {},

    // What keys and pads do on any screen that does not say otherwise: they work its buttons.
    'press.up': previous,
    'press.left': previous,
    'press.down': next,
    'press.right': next,
    'press.enter': choose,
    'press.select': choose,
    'press.start': choose,
    'press.undo': goBack,
    'press.menu': goBack,
  },
  states: {
    starting: { always: [{ guard: 'hasGames', target: 'attract' }, { target: 'loading' }] },
    loading: {
      tags: 'asleep',
      entry: 'stopRecheck',
      on: { load: { target: 'loading', reenter: true, actions: 'noteGiven' } },
      invoke: {
        id: 'load',
        src: 'loadGames',
        onDone: [
          {
            guard: 'runGiven',
            target: 'opening',
            actions: [{ type: 'noteGames', params: ({ event }) => event.output }, 'noteSource'],
          },
          { guard: { type: 'gameWasLeft', params: ({ event }) => event.output }, target: 'inGame.paused' },
          { target: 'attract', actions: { type: 'noteGames', params: ({ event }) => event.output } },
        ],
        onError: { target: 'failed', actions: ['noteLoadError', 'reportError'] },
      },
    },
    failed: { tags: 'asleep', on: { retry: 'loading', confirm: 'loading', crashed: {} } },
    attract,
    inGame,
    gameOver,
    opening,
    continuing,
    replay,
  },
});

export type CabinetActor = Actor<typeof cabinetMachine>;
export type CabinetSnapshot = SnapshotFrom<typeof cabinetMachine>;

/** What the cabinet is doing. In a visitor's game it is that game's phase. */
export type ArcadePhase = 'loading' | 'attract' | 'paused' | 'replay' | Phase;

export function arcadePhaseOf(snapshot: CabinetSnapshot): ArcadePhase {
  if (snapshot.hasTag('game')) return snapshot.context.status.phase;
  if (snapshot.matches('inGame')) return 'paused';
  if (snapshot.matches('gameOver')) return 'gameOver';
  if (snapshot.matches('replay')) return 'replay';
  return snapshot.matches('attract') ? 'attract' : 'loading';
}

/** There is none while loading, or after a failure. */
export function screenOf(snapshot: CabinetSnapshot): Screen | undefined {
  return SCREENS.find((screen) => snapshot.hasTag(screen));
}

/** Whether a visitor is at the controls of a game. */
export function isRunning(snapshot: CabinetSnapshot): boolean {
  return snapshot.hasTag('game');
}

/** Whether the session on screen is one to be heard: a visitor's game, or a replay that is moving. */
export function isHeard(snapshot: CabinetSnapshot): boolean {
  return isRunning(snapshot) || (snapshot.hasTag('replay') && !snapshot.hasTag('asleep'));
}

/** Sends an event unless it means nothing on this screen, as most keys in a game do, so that no observer is woken for it. */
export function sendIfHeard(actor: CabinetActor, event: CabinetEvent): void {
  if (actor.getSnapshot().can(event)) actor.send(event);
}
