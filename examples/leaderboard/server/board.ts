import { randomInt } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import type { Entry, Line, Receipt } from '../campaign.ts';

interface Verified extends Entry {
  readonly day: string;
  readonly score: number;
  readonly fingerprint: string;
  readonly prize: string | null;
}

export async function openBoard(file: string) {
  const db = createClient({ url: pathToFileURL(file).href });
  await db.executeMultiple(`
    PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS rounds (day TEXT PRIMARY KEY, seed INTEGER NOT NULL);
    CREATE TABLE IF NOT EXISTS scores (
      number INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      fingerprint TEXT NOT NULL UNIQUE,
      day TEXT NOT NULL,
      name TEXT NOT NULL,
      score INTEGER NOT NULL,
      run TEXT NOT NULL,
      prize TEXT
    );
    CREATE INDEX IF NOT EXISTS ranking ON scores (day, score DESC, number);
  `);
  const select = async <Row>(sql: string, ...args: string[]) => (await db.execute(sql, args)).rows as Row[];

  return {
    /** A day's seed is drawn when it is first asked for, and kept, so that a restart does not change the round. */
    async seedOf(day: string): Promise<number> {
      await db.execute('INSERT INTO rounds VALUES (?, ?) ON CONFLICT DO NOTHING', [day, randomInt(2 ** 32)]);
      return Number((await db.execute('SELECT seed FROM rounds WHERE day = ?', [day])).rows[0]?.seed);
    },

    /** Of equal scores the older stays ahead. */
    top: (day: string) =>
      select<Line>(
        'SELECT number, name, score, run FROM scores WHERE day = ? ORDER BY score DESC, number LIMIT 10',
        day,
      ),

    /** Does nothing if the id or the fingerprint is taken. The database decides, so two at once cannot both get in. */
    async add(line: Verified): Promise<void> {
      await db.execute(
        `INSERT INTO scores (id, fingerprint, day, name, score, run, prize)
         VALUES (:id, :fingerprint, :day, :name, :score, :run, :prize) ON CONFLICT DO NOTHING`,
        { ...line },
      );
    },

    async receiptFor({ id, run }: Entry): Promise<Receipt | undefined> {
      const [receipt] = await select<Receipt>(
        `SELECT number, day, score, prize, 1 + (
           SELECT count(*) FROM scores
           WHERE day = mine.day AND (score > mine.score OR score = mine.score AND number < mine.number)
         ) AS rank
         FROM scores AS mine WHERE id = ? AND run = ?`,
        id,
        run,
      );
      return receipt;
    },

    close: () => db.close(),
  };
}
