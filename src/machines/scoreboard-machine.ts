import { type ActorRefFrom, assertEvent, assign, fromPromise, raise, setup } from 'xstate';
import { patience } from './patience.ts';
import { type NewScore, type ScoreEntry, type ScoreEvent, scoreMachine } from './score-machine.ts';

/** An entry and its id. From a host's store, the id may be anything or nothing. */
export interface Row extends ScoreEntry {
  readonly id: unknown;
  /** Whether its run is kept on this device. */
  readonly kept?: boolean;
}

/** What the host's store said of a table. */
export interface Answer {
  /** Left out if it has given none that can be shown. */
  readonly rows?: readonly Row[];
  /** Whether it rejected, was late or gave junk. */
  readonly faulty: boolean;
}

export interface ScoreboardContext {
  /** The name of the table on show. */
  readonly table: string;
  /** That table on the visitor's device, and in the host's store. */
  readonly own: readonly Row[];
  readonly answer: Answer;
  /** The last game's high scores, and any older ones that the store is still owed. */
  readonly scores: readonly ActorRefFrom<typeof scoreMachine>[];
  /** The ids of the last game's. */
  readonly fresh: readonly string[];
}

export type ScoreboardEvent =
  /** There is a new screen or a new table. `inFull` says that the screen lists the table. */
  | { type: 'show'; table: string; inFull: boolean }
  | { type: 'runKept' }
  | { type: 'storeGiven' }
  | { type: 'storeRemoved' }
  | { type: 'gameEnded'; table: string; entries: readonly NewScore[]; needsName?: boolean | undefined }
  | ScoreEvent;

type Signal = { type: 'ask' | 'shown' | 'slow' | 'delivered' | `xstate.snapshot.${string}` };

const NO_ANSWER: Answer = { faulty: false };

const typed = setup({
  types: { context: {} as ScoreboardContext, events: {} as ScoreboardEvent | Signal },
  actors: { patience, score: scoreMachine, askStore: fromPromise<Answer, string>(async () => NO_ANSWER) },
});

/** The high-score table on show, and the scores on their way to the host's store. No game ever waits for that store. */
export const scoreboardMachine = typed
  .extend({
    guards: { hasTable: ({ context }) => context.table !== '' },
    actions: {
      readOwnTable: () => {},
      showTable: typed.enqueueActions(({ context, event, enqueue }) => {
        assertEvent(event, 'show');
        if (event.table !== context.table) enqueue.assign({ table: event.table, answer: NO_ANSWER });
        if (event.table !== context.table || event.inFull) enqueue.raise({ type: 'ask' });
      }),
      noteAnswer: assign((_, answer: Answer) => ({ answer })),
      dropSettledScores: typed.enqueueActions(({ context, enqueue }) => {
        const scores = context.scores.filter((score) => score.getSnapshot().hasTag('owed'));
        for (const score of context.scores) if (!scores.includes(score)) enqueue.stopChild(score);
        enqueue.assign({ scores });
      }),
      addScores: assign(({ context, event, spawn }) => {
        assertEvent(event, 'gameEnded');
        const { table, entries, needsName } = event;
        const added = entries.map((entry) =>
          spawn('score', { id: entry.id, input: { table, entry, needsName }, syncSnapshot: true }),
        );
        return { scores: [...context.scores, ...added], fresh: entries.map(({ id }) => id) };
      }),
      passToScores: typed.enqueueActions(({ context, event, enqueue }) => {
        assertEvent(event, ['draft', 'sign', 'send', 'retry']);
        for (const score of context.scores) enqueue.sendTo(score, event);
      }),
    },
  })
  .createMachine({
    id: 'scoreboard',
    context: { table: '', own: [], answer: NO_ANSWER, scores: [], fresh: [] },
    initial: 'local',
    on: {
      // It is read anew for each screen, since another tab may have added to it.
      show: { actions: ['showTable', 'readOwnTable', raise({ type: 'shown' })] },
      gameEnded: { actions: ['dropSettledScores', 'addScores'] },
      draft: { actions: 'passToScores' },
      sign: { actions: ['passToScores', raise({ type: 'send' })] },
      retry: { actions: 'passToScores' },
      runKept: { actions: 'readOwnTable' },
      'xstate.snapshot.*': { actions: 'readOwnTable' },
    },
    states: {
      local: { on: { storeGiven: 'hosted' } },
      hosted: {
        type: 'parallel',
        entry: [raise({ type: 'send' }), raise({ type: 'ask' })],
        on: {
          send: { actions: 'passToScores' },
          storeRemoved: { target: 'local', actions: { type: 'noteAnswer', params: NO_ANSWER } },
        },
        states: {
          table: {
            initial: 'idle',
            on: { ask: { guard: 'hasTable', target: '.asking' }, delivered: '.asking' },
            states: {
              idle: {},
              asking: {
                invoke: [
                  { id: 'patience', src: 'patience' },
                  {
                    id: 'top',
                    src: 'askStore',
                    input: ({ context }) => context.table,
                    // An answer shows that the store is there, so what it rejected before is sent again.
                    onDone: {
                      target: 'idle',
                      actions: [{ type: 'noteAnswer', params: ({ event }) => event.output }, raise({ type: 'retry' })],
                    },
                    onError: { target: 'idle', actions: { type: 'noteAnswer', params: { faulty: true } } },
                  },
                ],
                on: { slow: { actions: { type: 'noteAnswer', params: { faulty: true } } } },
              },
            },
          },
          store: {
            description: 'An inline store is a new one on every render, so only one change is followed on each screen',
            initial: 'unchanged',
            states: {
              unchanged: { on: { storeGiven: 'followed' } },
              followed: { entry: raise({ type: 'ask' }), on: { storeGiven: 'changedAgain', shown: 'unchanged' } },
              changedAgain: { on: { shown: 'followed' } },
            },
          },
        },
      },
    },
  });
