// Learns each ace's weights, and writes them into src/. The search is seeded, so it writes the same ones every time.
import { writeFileSync } from 'node:fs';
import type { GameName } from '../../../src/games/catalogue.ts';
import { COURSES, type Course, type Weights } from './courses.ts';
import { drawCurves } from './curve.ts';
import { createPool } from './pool.ts';
import { GENERATIONS, type Judge, search, untrained } from './search.ts';
import type { Episode } from './worker.ts';

/** Only for drawing the curve. The search never hears how these went. */
const HELD_OUT = Array.from({ length: 16 }, (_, index) => 500_000 + index);

const pool = createPool<Episode, number>(new URL('./worker.ts', import.meta.url));
const curves = new Map<string, number[]>();

for (const [game, course] of Object.entries(COURSES) as [GameName, Course][]) {
  const judge: Judge = async (candidates, seeds) => {
    const results = await pool.map(candidates.flatMap((weights) => seeds.map((seed) => ({ game, weights, seed }))));
    return candidates.map(() => results.splice(0, seeds.length).reduce((sum, result) => sum + result) / seeds.length);
  };
  let learned: Weights = untrained(course);
  const curve = await judge([learned], HELD_OUT);
  console.log(`${game}: untrained, held out ${curve[0]?.toFixed(0)}`);
  for await (const { weights, fitness } of search(course, judge)) {
    learned = weights;
    curve.push(...(await judge([weights], HELD_OUT)));
    console.log(
      `${game}: generation ${curve.length - 1} of ${GENERATIONS}, candidates ${fitness.toFixed(0)}, held out ${curve.at(-1)?.toFixed(0)}`,
    );
  }
  curves.set(game, curve);
  writeFileSync(`src/games/${game}/ace/learned.json`, `${JSON.stringify(learned, null, 2)}\n`);
}

writeFileSync('docs/images/learning.svg', drawCurves(curves));
pool.close();
