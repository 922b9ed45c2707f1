import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { CASES, type Case, GAMES, TINY, WAYS, type Way } from './cases.ts';
import type { Host } from './host.ts';
import type { Setup } from './pages/setup.ts';
import { sum } from './rounds.ts';
import type { PageName } from './site.ts';
import { eachWanted, type Row, type Suite } from './suite.ts';
import { passBy, seeDemo } from './visitor.ts';

/**
 * In kB, gzipped. Going over fails the run, and so CI. Each is the goal in docs/performance.md, or just above today's figure
 * where that is missed. The element has Preact inside it, and React beside three.
 */
const BUDGETS: Readonly<Record<string, Record<Way, number>>> = {
  'first load': { component: 5, element: 5 },
  'passer-by': { component: 61.5, element: 68 },
  classic: { component: 251, element: 262 },
  crt: { component: 253, element: 264 },
  '3d': { component: 256, element: 267 },
  canvas: { component: 73, element: 79.5 },
};

type Load = Pick<Case, 'name' | 'props'> & Partial<Case> & { readonly passing?: boolean };

const LOADS: readonly Load[] = [
  { name: 'first load', props: { game: 'invaders' } },
  ...GAMES.map(({ game }) => ({ name: `${game}, passer-by`, props: { game }, passing: true })),
  ...CASES,
];

/** Weighs the scripts and other files that the browser really asks for. */
async function weigh(host: Host, name: PageName, setup: Setup, act?: (page: Page) => Promise<void>): Promise<number> {
  const paths = new Set<string>();
  const page = await host.visit(name, TINY, setup, (page) =>
    page.on('request', (request) => {
      const { protocol, pathname } = new URL(request.url());
      if (protocol === 'http:' && !request.isNavigationRequest()) paths.add(pathname);
    }),
  );
  await act?.(page);
  await page.waitForLoadState('networkidle');
  await page.close();
  return sum([...paths].map((path) => gzipSync(readFileSync(join(host.site, path))).length)) / 1000;
}

async function measure(host: Host, { name, props, renderer, passing }: Load): Promise<Row> {
  const play =
    renderer &&
    (async (page: Page): Promise<void> => {
      await seeDemo(page, { renderer });
      await page.locator('[data-phase]').press('Enter');
      await page.locator('[data-phase="respawning"], [data-phase="playing"]').waitFor();
    });
  const act = passing ? passBy : play;
  const row: Record<string, string> = { What: name };
  for (const way of WAYS) {
    const weight = (await weigh(host, way, { props, belowTheFold: !act }, act)) - (await baseline(host, way));
    const budget = BUDGETS[name.split(', ').at(-1) as string]?.[way] as number;
    row[`The ${way}, kB`] = `${weight.toFixed(2)} of ${budget}`;
    if (weight <= budget) continue;
    console.error(`Over budget: ${name} through the ${way} is ${weight.toFixed(2)} kB, and may be ${budget}.`);
    process.exitCode = 1;
  }
  return row;
}

const baselines: Partial<Record<Way, Promise<number>>> = {};

function baseline(host: Host, way: Way): Promise<number> {
  baselines[way] ??= weigh(host, `no-${way}`, {});
  return baselines[way];
}

export const bytes: Suite = { title: 'Bytes', plan: eachWanted('bytes', LOADS, measure) };
