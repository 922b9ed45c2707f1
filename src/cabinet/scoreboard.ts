import { type ActorRefFrom, assign, fromPromise } from 'xstate';
import { UNSIGNED } from '../machines/name.ts';
import { type NewScore, type ScoreInput, scoreMachine } from '../machines/score-machine.ts';
import { type Answer, scoreboardMachine } from '../machines/scoreboard-machine.ts';
import { LocalScores } from './local-scores.ts';
import type { GameResult } from './match.ts';
import { newId, readEntry, type ScoreStore, topTen } from './scores.ts';
import type { Records } from './storage.ts';

export type ScoreboardActor = ActorRefFrom<typeof scoreboardMachine>;

export interface Scoreboard {
  /** The scoreboard machine, joined to this device's storage and the host's store. */
  readonly logic: typeof scoreboardMachine;
  /** Enters a game's scores, unsigned, and returns the players who have made the table. */
  admit(actor: ScoreboardActor, table: string, result: GameResult, needsName?: boolean): number[];
}

/** Of a longer answer, the rest is not read. */
const MOST_ENTRIES = 10_000;

export function createScoreboard(records: Records, currentStore: () => ScoreStore | undefined): Scoreboard {
  const local = new LocalScores(records);
  // By the score's id. A game's buttons and a host's store are not plain data, so they stay out of context.
  const deliveries = new Map<string, { readonly result: GameResult; store?: ScoreStore | undefined }>();

  const score = scoreMachine.provide({
    actions: { keepOnDevice: ({ context }) => local.put(context.table, context.entry) },
    actors: {
      addToStore: fromPromise<unknown, ScoreInput>(async ({ input: { table, entry } }) => {
        const delivery = deliveries.get(entry.id);
        if (!delivery) return;
        // A score is tried again with the store that rejected it, and not with another.
        delivery.store ??= currentStore();
        await delivery.store?.add(table, { ...entry }, delivery.result);
      }),
    },
  });

  const keepRun = async (
    actor: ScoreboardActor,
    table: string,
    entries: NewScore[],
    result: GameResult,
  ): Promise<void> => {
    const run = await (await import('../session/run.ts')).encodeRun(result);
    for (const { id } of entries) local.putRun(table, id, run);
    if (actor.getSnapshot().status === 'active') actor.send({ type: 'runKept' });
  };

  return {
    logic: scoreboardMachine.provide({
      actions: { readOwnTable: assign({ own: ({ context }) => local.top(context.table) }) },
      actors: { score, askStore: fromPromise(async ({ input }) => readAnswer(await currentStore()?.top(input))) },
    }),
    admit(actor, table, result, needsName) {
      const earned = result.scores
        .map((score, index): NewScore => ({ id: newId(index + 1), player: index + 1, initials: UNSIGNED, score }))
        .filter(({ score }) => score > 0);
      // A site-wide board may be out of reach, so a place on the visitor's own is worth signing too.
      const own = local.top(table);
      const placed = [actor.getSnapshot().context.answer.rows ?? own, own].flatMap((rows) =>
        topTen([...rows, ...earned]),
      );
      const entries = earned.filter((entry) => placed.includes(entry));
      for (const id of deliveries.keys()) if (!actor.getSnapshot().children[id]) deliveries.delete(id);
      for (const { id } of entries) deliveries.set(id, { result });
      actor.send({ type: 'gameEnded', table, entries, needsName });
      // If that fails, as it does with no connection, the scores are kept with nothing to watch.
      if (entries.length > 0) keepRun(actor, table, entries, result).catch(() => {});
      return entries.map(({ player }) => player);
    },
  };
}

function readAnswer(answer: unknown): Answer {
  if (!Array.isArray(answer)) throw new TypeError('Not a list.');
  const given = answer.slice(0, MOST_ENTRIES);
  const rows = given.flatMap((value) => readEntry(value, value?.id) ?? []);
  const faulty = rows.length < given.length;
  return faulty && rows.length === 0 ? { faulty } : { rows: topTen(rows), faulty };
}
