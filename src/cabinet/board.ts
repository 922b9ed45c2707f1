import type { SnapshotFrom } from 'xstate';
import type { ScoreEntry, scoreMachine } from '../machines/score-machine.ts';
import type { Row, scoreboardMachine } from '../machines/scoreboard-machine.ts';
import { topTen } from './scores.ts';

export interface BoardEntry extends ScoreEntry {
  /** Whether it came from the last game. */
  readonly fresh: boolean;
  /** Whether there is a run of it. */
  readonly watchable?: boolean;
}

/** A table, as it is shown. */
export interface Board {
  /** Its name, such as `invaders/slow`. */
  readonly table: string;
  readonly entries: readonly BoardEntry[];
  /** Whether the host's store has failed. */
  readonly offline: boolean;
}

type Snapshot = SnapshotFrom<typeof scoreboardMachine>;

export function boardOf(snapshot: Snapshot): Board {
  const { table, own, answer, fresh } = snapshot.context;
  const failing =
    answer.faulty ||
    scoresOnShow(snapshot).some(
      (score) =>
        score.hasTag('failed') || (fresh.includes(score.context.entry.id) && score.matches({ sending: 'late' })),
    );
  return {
    table,
    entries: rowsOf(snapshot).map(({ id, initials, score, run }) => ({
      initials,
      score,
      fresh: fresh.includes(id as string),
      watchable: !!run || own.some((row) => row.id === id && row.kept),
    })),
    offline: failing && snapshot.matches('hosted'),
  };
}

/** The top ten of the host's store, or else of this device, with the last game's scores among them. */
export function rowsOf(snapshot: Snapshot): Row[] {
  const { own, answer, fresh } = snapshot.context;
  const scores = scoresOnShow(snapshot).map(({ context }) => context);
  const sent = scores.filter(({ tries }) => tries > 0).map(({ entry }) => entry);
  const rows = answer.rows ? withSent(answer.rows, sent) : own;
  const unlisted = scores
    .map(({ entry }) => entry)
    .filter(({ id }) => fresh.includes(id) && !rows.some((row) => row.id === id));
  return topTen([...rows, ...unlisted]);
}

function scoresOnShow({ context: { scores, table } }: Snapshot): SnapshotFrom<typeof scoreMachine>[] {
  return scores.map((score) => score.getSnapshot()).filter(({ context }) => context.table === table);
}

/** The store's answer, and whatever it has been sent but does not list yet. */
function withSent(listed: readonly Row[], sent: readonly Row[]): Row[] {
  const rows = [...listed];
  for (const entry of sent.filter(({ id }) => !listed.some((row) => row.id === id))) {
    // A store need not give ids back. Then a line that reads the same is taken for ours.
    const twin = rows.findLastIndex(
      (row) => row.initials === entry.initials && row.score === entry.score && !sent.some(({ id }) => id === row.id),
    );
    rows[twin < 0 ? rows.length : twin] = entry;
  }
  return rows;
}
