import type { ReactNode } from 'react';
import { Arcade, type ScoreEntry, type ScoreStore } from 'timecapsule-arcade';

// This stands in for your server. A failed `add` is tried again with the same id, so keep entries by it.
const rows = new Map<string, ScoreEntry & { table: string }>([
  ['1', { table: 'invaders', initials: 'AAA', score: 4210 }],
  ['2', { table: 'invaders', initials: 'BBB', score: 1870 }],
]);

const scores: ScoreStore = {
  top: async (table) => [...rows.values()].filter((row) => row.table === table),
  add: async (table, entry) => rows.set(entry.id, { ...entry, table }),
};

export function OwnScoreStore(): ReactNode {
  return <Arcade game="invaders" scores={scores} storage={false} style={{ maxWidth: 392 }} />;
}
