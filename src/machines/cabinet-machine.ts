import { assign, emit, type SnapshotFrom, setup } from 'xstate';
import { FIRST_INITIALS, type Initials, moveSlot, rollLetter, typeLetter } from './initials.ts';

const SECOND = 1000;

/** What the overlay can show. Each is the tag of one state, or of one in attract mode and one in pause. */
// biome-ignore format: attract mode, menus, a game
const SCREENS = [
  'demo', 'scoreTable', 'howToPlay', 'highScores',
  'menu', 'board', 'settings', 'controls',
  'game', 'pause', 'gameOver', 'playAgain', 'initials',
] as const;
export type Screen = (typeof SCREENS)[number];

export interface CabinetContext {
  /** How many games the cabinet holds. */
  readonly games: number;
  /** The index of the one on screen. */
  readonly game: number;
  /** How many players the visitor asked for, if they did. */
  readonly players: number | undefined;
  /** Whether the visitor wants attract mode to stand still. It outlasts a game. */
  readonly calm: boolean;
  /** The players, 1 or 2, who have a high score and have yet to sign it. */
  readonly signers: readonly number[];
  readonly initials: Initials;
}

export type CabinetEvent =
  /** A deliberate start, from a menu or the host. */
  | { type: 'start'; game?: number; players?: number }
  /** Enter, or a click or tap on the field: whatever the screen invites. */
  | { type: 'confirm' }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'restart' }
  | { type: 'quit' }
  | { type: 'open'; screen: 'menu' | 'board' | 'settings' | 'controls' }
  | { type: 'back' }
  | { type: 'nextGame' }
  /** The visitor is there: a key went down, or the pointer or the focus came in. */
  | { type: 'stir' }
  /** The focus, the tab or the viewport has left. */
  | { type: 'away' }
  /** The system's wish for reduced motion. */
  | { type: 'calm'; calm: boolean }
  | { type: 'typeLetter'; letter: string }
  | { type: 'rollLetter'; by: number; slot?: number }
  | { type: 'moveSlot'; by: number }
  /** The session on screen, a demo or a visitor's, is over. */
  | { type: 'sessionEnded'; signers?: readonly number[] };

export type CabinetOrder =
  | { type: 'startDemo' }
  | { type: 'startGame' }
  | { type: 'reportResult' }
  | { type: 'sign'; player: number; initials: string };

const cabinet = setup({
  types: {
    context: {} as CabinetContext,
    input: {} as { games?: number } | undefined,
    events: {} as CabinetEvent,
    emitted: {} as CabinetOrder,
    // `stepping`: the session on screen moves. `asleep`: no frame needs to pass at all.
    tags: {} as Screen | 'stepping' | 'asleep',
  },
  delays: {
    demo: 35 * SECOND,
    page: 5 * SECOND,
    unattended: 120 * SECOND,
    handsOff: 1.5 * SECOND,
    gameOver: 8 * SECOND,
    signing: 15 * SECOND,
  },
  guards: {
    calm: ({ context }) => context.calm,
    lively: ({ context }) => !context.calm,
    someoneToSign: ({ context }) => context.signers.length > 0,
    anotherToSign: ({ context }) => context.signers.length > 1,
    opens: ({ event }, screen: Screen) => event.type === 'open' && event.screen === screen,
  },
  actions: {
    choose: assign(({ context, event }) =>
      event.type === 'start' ? { game: event.game ?? context.game, players: event.players } : { players: undefined },
    ),
    nextGame: assign({ game: ({ context }) => (context.game + 1) % context.games }),
    setCalm: assign((_, calm: boolean) => ({ calm })),
    noteSigners: assign({ signers: ({ event }) => (event.type === 'sessionEnded' && event.signers) || [] }),
    nextSigner: assign({ signers: ({ context }) => context.signers.slice(1), initials: FIRST_INITIALS }),
    rewindInitials: assign({ initials: ({ context }) => ({ ...context.initials, slot: 0 }) }),
    editInitials: assign({
      initials({ context: { initials }, event }) {
        if (event.type === 'typeLetter') return typeLetter(initials, event.letter);
        if (event.type === 'rollLetter') return rollLetter(initials, event.by, event.slot);
        return event.type === 'moveSlot' ? moveSlot(initials, event.by) : initials;
      },
    }),
    startDemo: emit({ type: 'startDemo' }),
    startGame: emit({ type: 'startGame' }),
    reportResult: emit({ type: 'reportResult' }),
    sign: emit(({ context }) => ({
      type: 'sign' as const,
      player: context.signers[0] ?? 1,
      initials: context.initials.letters.join(''),
    })),
  },
});

const start = { target: '#inGame', actions: 'choose' } as const;
const mashed = { target: 'handsOff', reenter: true } as const;
const edit = { target: 'editing', reenter: true, actions: 'editInitials' } as const;

function opens<S extends Screen>(screen: S): { guard: { type: 'opens'; params: S }; target: S } {
  return { guard: { type: 'opens', params: screen }, target: screen };
}

/** All that goes on around a game: attract mode, menus, pause, game over and initials. */
export const cabinetMachine = cabinet.createMachine({
  id: 'cabinet',
  context: ({ input }) => ({
    games: input?.games ?? 1,
    game: 0,
    players: undefined,
    calm: false,
    signers: [],
    initials: FIRST_INITIALS,
  }),
  initial: 'attract',
  on: { calm: { actions: { type: 'setCalm', params: ({ event }) => event.calm } } },
  states: {
    attract: {
      id: 'attract',
      type: 'parallel',
      on: { start, restart: start },
      states: {
        page: {
          initial: 'showing',
          states: {
            showing: {
              initial: 'demo',
              on: {
                confirm: start,
                open: { guard: { type: 'opens', params: 'menu' }, target: 'menus' },
                back: 'menus',
              },
              states: {
                demo: {
                  id: 'demo',
                  tags: ['demo', 'stepping'],
                  entry: 'startDemo',
                  on: { sessionEnded: 'scoreTable' },
                  after: { demo: 'scoreTable' },
                },
                scoreTable: { tags: 'scoreTable', after: { page: 'howToPlay' } },
                howToPlay: { tags: 'howToPlay', after: { page: 'highScores' } },
                highScores: {
                  id: 'highScores',
                  tags: 'highScores',
                  after: { page: { target: 'demo', actions: 'nextGame' } },
                },
              },
            },
            menus: {
              tags: 'asleep',
              initial: 'menu',
              states: {
                menu: {
                  tags: 'menu',
                  on: {
                    open: [opens('board'), opens('settings'), opens('controls')],
                    nextGame: { actions: ['nextGame', 'startDemo'] },
                    back: '#demo',
                  },
                },
                board: { tags: 'board', on: { back: 'menu' } },
                settings: { tags: 'settings', on: { back: 'menu' } },
                controls: { tags: 'controls', on: { back: 'menu' } },
              },
            },
          },
        },
        motion: {
          initial: 'moving',
          on: {
            pause: { actions: { type: 'setCalm', params: true } },
            resume: { target: '.moving', actions: { type: 'setCalm', params: false } },
          },
          states: {
            moving: {
              always: { guard: 'calm', target: 'still' },
              on: { stir: { target: 'moving', reenter: true } },
              after: { unattended: 'resting' },
            },
            still: { tags: 'asleep', always: { guard: 'lively', target: 'moving' } },
            resting: { tags: 'asleep', on: { stir: 'moving' } },
          },
        },
      },
    },
    inGame: {
      id: 'inGame',
      entry: 'startGame',
      initial: 'running',
      on: { restart: { target: 'inGame', reenter: true }, quit: 'attract' },
      states: {
        running: {
          id: 'running',
          tags: ['game', 'stepping'],
          on: {
            pause: 'paused',
            back: 'paused',
            away: 'paused',
            sessionEnded: { target: '#gameOver', actions: 'noteSigners' },
          },
        },
        paused: {
          tags: 'asleep',
          initial: 'pause',
          on: { resume: 'running' },
          states: {
            pause: {
              tags: 'pause',
              on: {
                confirm: '#running',
                back: '#running',
                open: [opens('settings'), opens('controls')],
              },
            },
            settings: { tags: 'settings', on: { back: 'pause' } },
            controls: { tags: 'controls', on: { back: 'pause' } },
          },
        },
      },
    },
    gameOver: {
      id: 'gameOver',
      tags: 'stepping',
      entry: 'reportResult',
      initial: 'showing',
      on: { start, restart: 'inGame', quit: 'attract' },
      states: {
        showing: {
          initial: 'handsOff',
          after: { gameOver: [{ guard: 'someoneToSign', target: 'initials' }, { target: '#attract' }] },
          states: {
            handsOff: {
              description: 'A key still being mashed only prolongs this',
              tags: 'gameOver',
              on: { confirm: mashed, back: mashed, stir: mashed },
              after: { handsOff: [{ guard: 'someoneToSign', target: '#initials' }, { target: 'inviting' }] },
            },
            inviting: { tags: 'playAgain', on: { confirm: '#inGame', back: '#attract' } },
          },
        },
        initials: {
          id: 'initials',
          tags: 'initials',
          entry: 'rewindInitials',
          exit: 'sign',
          initial: 'editing',
          states: {
            editing: {
              on: { typeLetter: edit, rollLetter: edit, moveSlot: edit, stir: edit, confirm: 'signed', back: 'signed' },
              after: { signing: 'signed' },
            },
            signed: { type: 'final' },
          },
          onDone: [
            { guard: 'anotherToSign', target: 'initials', reenter: true, actions: 'nextSigner' },
            { target: '#highScores' },
          ],
        },
      },
    },
  },
});

export type CabinetSnapshot = SnapshotFrom<typeof cabinetMachine>;

export function screenOf(chart: CabinetSnapshot): Screen {
  return SCREENS.find((screen) => chart.hasTag(screen)) as Screen;
}
