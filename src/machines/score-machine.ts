import { assign, fromPromise, sendParent, setup } from 'xstate';
import { patience } from './patience.ts';

/** A line of a high-score table. */
export interface ScoreEntry {
  readonly initials: string;
  readonly score: number;
  /** If a host's store gives the game's run, the line can be watched. */
  readonly run?: string;
}

/** A new high score. */
export interface NewScore extends ScoreEntry {
  /** Unique, and in order of time. */
  readonly id: string;
  /** Whose it is, 1 or 2: `result.scores[player - 1]` is the score. */
  readonly player: number;
}

export interface ScoreInput {
  readonly table: string;
  readonly entry: NewScore;
  /** Whether it is never to be signed as it stands, and so stays on the device unless it is given a name. */
  readonly needsName?: boolean | undefined;
}

export type ScoreEvent =
  | { type: 'draft'; player: number; initials: string }
  /** With no `player`, it is for every score. */
  | { type: 'sign'; player?: number }
  | { type: 'send' }
  | { type: 'retry' };

/** A store that is out of reach rejects just as one that refuses a score does, so the tries must end. */
const MOST_TRIES = 3;

/** One high score, from the end of its game to the host's store. */
export const scoreMachine = setup({
  types: {
    context: {} as ScoreInput & { readonly tries: number },
    input: {} as ScoreInput,
    events: {} as ScoreEvent | { type: 'slow' },
    // `owed`: the store may yet take it, so it must outlast the next game.
    tags: {} as 'owed' | 'failed',
  },
  actors: { patience, addToStore: fromPromise<unknown, ScoreInput>(async () => {}) },
  guards: {
    ownPlayer: ({ context: { entry, needsName }, event }) =>
      'player' in event ? event.player === entry.player : !needsName,
    triesLeft: ({ context }) => context.tries < MOST_TRIES,
  },
  actions: {
    keepOnDevice: () => {},
    noteInitials: assign(({ context }, initials: string) => ({ entry: { ...context.entry, initials } })),
    countTry: assign({ tries: ({ context }) => context.tries + 1 }),
    reportDelivery: sendParent({ type: 'delivered' }),
  },
}).createMachine({
  id: 'score',
  context: ({ input }) => ({ ...input, tries: 0 }),
  initial: 'unsigned',
  states: {
    unsigned: {
      entry: 'keepOnDevice',
      on: {
        draft: {
          guard: 'ownPlayer',
          actions: [{ type: 'noteInitials', params: ({ event }) => event.initials }, 'keepOnDevice'],
        },
        sign: { guard: 'ownPlayer', target: 'signed' },
      },
    },
    signed: { on: { send: 'sending' } },
    sending: {
      tags: 'owed',
      entry: 'countTry',
      invoke: {
        id: 'add',
        src: 'addToStore',
        input: ({ context }) => context,
        onDone: 'delivered',
        onError: [{ guard: 'triesLeft', target: 'rejected' }, { target: 'refused' }],
      },
      initial: 'waiting',
      states: {
        waiting: { invoke: { id: 'patience', src: 'patience' }, on: { slow: 'late' } },
        late: {},
      },
    },
    rejected: { tags: ['owed', 'failed'], on: { retry: 'sending' } },
    refused: { tags: 'failed' },
    delivered: { entry: 'reportDelivery' },
  },
});
