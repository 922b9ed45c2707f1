import { setTimeout as sleep } from 'node:timers/promises';
import { CASES, type Case, type Screen, WAYS, type Way } from './cases.ts';
import type { Host } from './host.ts';
import { attachMeter, type Meter } from './meter.ts';
import { interleave, ratio } from './rounds.ts';
import { eachWanted, type Row, type Suite } from './suite.ts';

const WALL: Screen = { name: 'wall', viewport: { width: 1120, height: 520 }, deviceScaleFactor: 1 };
const SAMPLE_MS = 1000;
const LEAST_FRAMES = 5;
const ROUNDS = 3;

/** Only one game can have the keys, so they all play their demos: the same one, from the same seed. */
async function tenToOne(host: Host, way: Way, { props }: Case): Promise<string> {
  const meters: Meter[] = [];
  const pages = [];
  for (const count of [1, 10]) {
    const page = await host.visit(way, WALL, { props, count });
    await page
      .locator('[data-renderer]')
      .nth(count - 1)
      .waitFor();
    meters.push(await attachMeter(page));
    pages.push(page);
  }
  const cost = async (meter: Meter): Promise<number> => {
    const total = { tasks: 0, frames: 0 };
    // With no GPU, a page may get no frame at all while the last one's are still being drawn.
    while (total.frames < LEAST_FRAMES) {
      const { tasks, frames } = await meter(() => sleep(SAMPLE_MS));
      total.tasks += tasks;
      total.frames += frames;
    }
    return total.tasks / total.frames;
  };
  await interleave(1, meters, cost); // The warm-up.
  const [one = [], ten = []] = meters.map(await interleave(ROUNDS, meters, cost));
  for (const page of pages) await page.close();
  return ratio(ten, one);
}

async function measure(host: Host, each: Case): Promise<Row> {
  const row: Record<string, string> = { Page: each.name };
  for (const way of WAYS) row[`The ${way}, × one game`] = await tenToOne(host, way, each);
  return row;
}

export const tenGames: Suite = { title: 'Ten games in view', plan: eachWanted('ten', CASES, measure) };
