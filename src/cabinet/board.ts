import type { SnapshotFrom } from 'xstate';
import type { ScoreEntry } from '../machines/score-machine.ts';
import type { Row, scoreboardMachine } from '../machines/scoreboard-machine.ts';
import { topTen } from './scores.ts';

export interface BoardEntry extends ScoreEntry {
  /** Whether it came from the last game. */
  readonly fresh: boolean;
}

/** A table, as it is shown. */
export interface Board {
  /** Its name, such as `invaders/slow`. */
  readonly table: string;
  readonly entries: readonly BoardEntry[];
  /** Whether the host's store has failed. */
  readonly offline: boolean;
}

export function boardOf(snapshot: SnapshotFrom<typeof scoreboardMachine>): Board {
  const { table, own, answer, fresh } = snapshot.context;
  const scores = snapshot.context.scores
    .map((score) => score.getSnapshot())
    .filter(({ context }) => context.table === table);
  const sent = scores.filter(({ context }) => context.tries > 0).map(({ context }) => context.entry);
  const latest = scores.filter(({ context }) => fresh.includes(context.entry.id));

  const rows = answer.rows ? withSent(answer.rows, sent) : own;
  const unlisted = latest.map(({ context }) => context.entry).filter(({ id }) => !rows.some((row) => row.id === id));
  const failing =
    answer.faulty ||
    scores.some((score) => score.hasTag('failed')) ||
    latest.some((score) => score.matches({ sending: 'late' }));
  return {
    table,
    entries: topTen([...rows, ...unlisted]).map(({ id, initials, score }) => ({
      initials,
      score,
      fresh: fresh.includes(id as string),
    })),
    offline: failing && snapshot.matches('hosted'),
  };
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
