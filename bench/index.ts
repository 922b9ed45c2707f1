// npm run bench [-- words]: measures the built package, and prints its tables.
import { availableParallelism, cpus, loadavg, machine, type } from 'node:os';
import { aces } from './aces.ts';
import { arrival } from './arrival.ts';
import { bytes } from './bytes.ts';
import { crowd } from './crowd.ts';
import { demo } from './demo.ts';
import { engine } from './engine.ts';
import { frames } from './frames.ts';
import { openHost } from './host.ts';
import { idle } from './idle.ts';
import { latency } from './latency.ts';
import { loading } from './loading.ts';
import { longGame } from './long-game.ts';
import { runs } from './runs.ts';
import { steady } from './steady.ts';
import { markdown, type Wanted } from './suite.ts';
import { tenGames } from './ten-games.ts';

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const wanted: Wanted = (...description) =>
  words.every((word) => description.join(' ').toLowerCase().split(/[ ,]+/).includes(word));
const plans = [
  frames,
  demo,
  idle,
  bytes,
  arrival,
  loading,
  latency,
  steady,
  engine,
  crowd,
  tenGames,
  longGame,
  runs,
  aces,
]
  .map(({ title, plan }) => ({ title, jobs: plan(wanted) }))
  .filter(({ jobs }) => jobs.length > 0);

if (plans.length === 0) {
  console.error(
    `No row matches "${words.join(' ')}". Try play, demo, idle, bytes, arrival, loading, latency, steady, engine, ten, long, runs or aces, with any names from bench/cases.ts.`,
  );
  process.exit(1);
}

const load = loadavg()[0]?.toFixed(1);
console.error('Building, packing and installing the package…');
const host = await openHost();
try {
  console.log(
    `${cpus()[0]?.model}, ${availableParallelism()} cores, ${type()} ${machine()}, load average ${load} at the start.`,
    `Node ${process.versions.node}, headless Chromium ${host.browser.version()}.`,
  );
  for (const { title, jobs } of plans) {
    console.error(`${title}…`);
    const rows = [];
    for (const job of jobs) rows.push(...(await job(host)));
    console.log(`\n### ${title}\n\n${markdown(rows)}`);
  }
} finally {
  await host.close();
}
