import { createPool } from '../scripts/generators/train/pool.ts';
import type { GameName } from '../src/index.ts';
import type { Outcome, Trial } from './ace-worker.ts';
import { GAMES } from './cases.ts';
import { median } from './rounds.ts';
import type { Row, Suite } from './suite.ts';

/** Training uses no seed below 500,000. */
const SEEDS = Array.from({ length: 10 }, (_, index) => 101 + index);

async function measure(game: GameName): Promise<Row[]> {
  const pool = createPool<Trial, Outcome>(new URL('./ace-worker.ts', import.meta.url));
  const outcomes = await pool.map(SEEDS.map((seed) => ({ game, seed })));
  pool.close();
  const spread = (field: 'score' | 'wave' | 'lives' | 'deaths' | 'microseconds'): string => {
    const values = outcomes.map((outcome) => outcome[field]);
    const [middle, low, high] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
      Math.round(value).toLocaleString('en'),
    );
    return `${middle} (${low} to ${high})`;
  };
  return [
    {
      Game: game,
      Score: spread('score'),
      Wave: spread('wave'),
      'Lives left': spread('lives'),
      'Lives the ace lost': spread('deaths'),
      'µs to decide': spread('microseconds'),
    },
  ];
}

export const aces: Suite = {
  title: 'The aces: median and range over ten seeds',
  plan: (wanted) =>
    GAMES.filter(({ game }) => wanted('aces', game)).map(
      ({ game }) =>
        () =>
          measure(game),
    ),
};
