import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES, PHONE, WAYS } from './cases.ts';
import type { Host } from './host.ts';
import { attachMeter, type Meter } from './meter.ts';
import { interleave, median, ratio } from './rounds.ts';
import { eachWanted, type Row, type Suite } from './suite.ts';
import { passBy } from './visitor.ts';

const WARM_UP_MS = 2000;
const SAMPLE_MS = 2000;
const ROUNDS = 3;
/** Its demos outlast the measuring in both games. */
const SEED = 1;

const DEMOS = GAMES.map(({ game }) => ({ name: game, props: { game, seed: SEED } }));

async function measure(host: Host, { name, props }: (typeof DEMOS)[number]): Promise<Row> {
  const pages = [];
  const meters: Meter[] = [];
  for (const way of WAYS) {
    const page = await host.visit(way, PHONE, { props });
    await passBy(page);
    pages.push(page);
    meters.push(await attachMeter(page));
  }
  const canvas = await pages[0]
    ?.locator('canvas')
    .evaluate(({ width, height }: HTMLCanvasElement) => ({ width, height }));
  const floorPage = await host.visit('floor-canvas', PHONE, { canvas });
  const floor = await attachMeter(floorPage);

  await interleave(1, [floor, ...meters], (meter) => meter(() => sleep(WARM_UP_MS)));
  const readings = await interleave(ROUNDS, [floor, ...meters], (meter) => meter(() => sleep(SAMPLE_MS)));
  for (const page of pages) {
    if ((await page.locator('[data-screen="demo"]').count()) === 0)
      throw new Error(`The demo of ${name} ended too soon.`);
  }
  for (const page of [floorPage, ...pages]) await page.close();

  const cost = (meter: Meter): number[] => readings(meter).map(({ tasks, seconds }) => tasks / seconds);
  const [component, element] = meters as [Meter, Meter];
  return {
    Demo: name,
    'The 2D floor, ms a second': median(cost(floor)).toFixed(0),
    'Component, ms a second': median(cost(component)).toFixed(0),
    'Component, × floor': ratio(cost(component), cost(floor)),
    'Element, × floor': ratio(cost(element), cost(floor)),
  };
}

export const demo: Suite = { title: 'Main thread in the demo', plan: eachWanted('demo', DEMOS, measure) };
