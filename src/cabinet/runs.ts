// What the cabinet does with runs. It is fetched when one is first wanted.
import { invalid } from '../core/validate.ts';
import type { GameStatus, RunSource, RunSummary } from '../machines/cabinet-chart/context.ts';
import { decodeRun, encodeRun, gameOf, type Run } from '../session/run.ts';
import { rowsOf } from './board.ts';
import type { Cabinet } from './cabinet.ts';
import { findSave, type Save } from './find-save.ts';
import { RUNS } from './local-scores.ts';
import { Match } from './match.ts';
import { Recording } from './recording.ts';

export { findSave };

export async function openRun(
  cabinet: Cabinet,
  source: RunSource,
  signal: AbortSignal,
): Promise<RunSummary | undefined> {
  const found = findRun(cabinet, source);
  if (found === undefined) return undefined;
  const run = typeof found === 'string' ? await decodeRun(found) : found;
  const games = cabinet.actor.getSnapshot().context.games.map((id) => cabinet.game(id));
  const recording = new Recording(run, gameOf(run, games));
  const { game, options, buttons } = run;
  // A save is about to be played through anyway.
  const summary =
    source === 'save'
      ? { game, options, frames: buttons.length, score: 0, landmarks: [] }
      : await recording.summarize(signal);
  cabinet.recordings.set(summary, recording);
  return summary;
}

function findRun(cabinet: Cabinet, source: RunSource): Run | string | undefined {
  if (source === 'save') return findSave(cabinet);
  if (source === 'lastGame') return cabinet.play instanceof Match ? cabinet.play.run() : undefined;
  if (typeof source !== 'number') return cabinet.host().run;
  const row = rowsOf(cabinet.scoreboard.getSnapshot())[source - 1];
  const run = row?.run ?? cabinet.records.read(RUNS).get(row?.id as string)?.run;
  return typeof run === 'string' ? run : undefined;
}

/** The save then moves to the new match's id, so that the tab that made it, if it is still open, cannot end it. */
export async function catchUp(cabinet: Cabinet, signal: AbortSignal): Promise<GameStatus> {
  const match = cabinet.play as Match;
  const recording = cabinet.openRecording();
  const { id, slowed } = recording.run as Save;
  // If these buttons make the game throw, or end it, the save must not be offered for ever.
  await recording.catchUp(match, signal).catch((error: unknown) => {
    if (!signal.aborted) cabinet.saves.drop(id);
    throw error;
  });
  cabinet.saves.drop(id);
  if (match.over) throw new RangeError('The saved game is damaged.');
  match.slowed = slowed;
  cabinet.saves.save(match);
  return match.status;
}

/** A link to the game that has just been played, or else to the run that is being watched. */
export async function makeLink(cabinet: Cabinet): Promise<string> {
  const { play } = cabinet;
  const run = await encodeRun(play instanceof Match ? play.run() : cabinet.openRecording().run);
  const { share } = cabinet.host();
  const link = typeof share === 'function' ? await share(run) : share?.replaceAll('{run}', run);
  if (typeof link !== 'string' && !(link instanceof URL)) throw invalid('What share returns', 'a link', link);
  return new URL(link, location.href).href;
}
