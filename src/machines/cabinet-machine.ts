import { assign, emit, type SnapshotFrom, setup } from 'xstate';

const SECOND = 60;

export interface CabinetContext {
  /** How many games the cabinet holds. */
  readonly games: number;
  /** The index of the one on screen. */
  readonly game: number;
  /** How many players the visitor asked for, if they did. */
  readonly players: number | undefined;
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
  /** The session on screen, a demo or a visitor's, is over. */
  | { type: 'sessionEnded' };

export type CabinetOrder = { type: 'startDemo' } | { type: 'startGame' } | { type: 'reportResult' };

/** All that goes on around a game: attract mode, pause and game over. Its delays are in frames. */
export const cabinetMachine = setup({
  types: {
    context: {} as CabinetContext,
    input: {} as { games?: number } | undefined,
    events: {} as CabinetEvent,
    emitted: {} as CabinetOrder,
    tags: {} as 'moving' | 'timed',
  },
  delays: {
    demo: 35 * SECOND,
    page: 5 * SECOND,
    handsOff: 1.5 * SECOND,
    gameOver: 8 * SECOND,
  },
  actions: {
    choose: assign(({ context }, { game = context.game, players }: { game?: number; players?: number }) => ({
      game,
      players,
    })),
    nextGame: assign({ game: ({ context }) => (context.game + 1) % context.games }),
    startDemo: emit({ type: 'startDemo' }),
    startGame: emit({ type: 'startGame' }),
    reportResult: emit({ type: 'reportResult' }),
  },
}).createMachine({
  id: 'cabinet',
  context: ({ input }) => ({ games: input?.games ?? 1, game: 0, players: undefined }),
  initial: 'attract',
  states: {
    attract: {
      tags: 'timed',
      initial: 'demo',
      on: {
        start: { target: 'inGame', actions: { type: 'choose', params: ({ event }) => event } },
        confirm: { target: 'inGame', actions: { type: 'choose', params: {} } },
      },
      states: {
        demo: {
          tags: 'moving',
          entry: 'startDemo',
          on: { sessionEnded: 'scoreTable' },
          after: { demo: 'scoreTable' },
        },
        scoreTable: { after: { page: 'howToPlay' } },
        howToPlay: { after: { page: { target: 'demo', actions: 'nextGame' } } },
      },
    },
    inGame: {
      id: 'inGame',
      entry: 'startGame',
      initial: 'running',
      states: {
        running: { tags: 'moving', on: { pause: 'paused', sessionEnded: '#gameOver' } },
        paused: {
          on: {
            resume: 'running',
            confirm: 'running',
            restart: { target: '#inGame', reenter: true },
            quit: '#cabinet.attract',
          },
        },
      },
    },
    gameOver: {
      id: 'gameOver',
      tags: 'moving',
      entry: 'reportResult',
      initial: 'handsOff',
      after: { gameOver: 'attract' },
      on: { start: { target: 'inGame', actions: { type: 'choose', params: ({ event }) => event } } },
      states: {
        handsOff: {
          description: 'A key still being mashed only prolongs this',
          on: { confirm: { target: 'handsOff', reenter: true } },
          after: { handsOff: 'inviting' },
        },
        inviting: { on: { confirm: '#inGame', quit: '#cabinet.attract' } },
      },
    },
  },
});

export type CabinetSnapshot = SnapshotFrom<typeof cabinetMachine>;
