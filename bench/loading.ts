import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, Route } from '@playwright/test';
import { CASES, type Case, PHONE, TINY, WAYS, type Way } from './cases.ts';
import type { Host } from './host.ts';
import { median } from './rounds.ts';
import { eachWanted, type Row, type Suite } from './suite.ts';
import { trace } from './trace.ts';
import { passBy, seeDemo } from './visitor.ts';

const VISITS = 3;
/** Long enough for a page to ask for whatever it is going to. */
const QUIET_MS = 1000;
/** A page's own script is not one of ours, even when the shell is in it. */
const OURS = /\/(assets\/(?!index-)|arcade\/)/;

/** Answers our requests in rounds, each once the page has stopped asking. The rounds are the longest chain before the first picture. */
async function chainOf(host: Host, way: Way, each: Case): Promise<number> {
  const asked: Route[] = [];
  const visit = host.visit(way, TINY, { props: each.props }, (page) => page.route(OURS, (route) => asked.push(route)));
  let playing = false;
  const seen = visit.then(passBy).finally(() => {
    playing = true;
  });
  let rounds = 0;
  do {
    await sleep(QUIET_MS / 10);
    if (asked.length === 0) continue;
    await sleep(QUIET_MS / 2);
    rounds++;
    for (const route of asked.splice(0)) await route.continue();
    await sleep(QUIET_MS);
  } while (!playing);
  await seen;
  await (await visit).close();
  return rounds;
}

/** Scrolls a game into view, sees its demo begin, and starts a game. */
async function arrive(host: Host, way: Way, each: Case): Promise<{ clock: number; cpu: number; shift: number }> {
  const page: Page = await host.visit(way, PHONE, { props: each.props, belowTheFold: true });
  // A second after a page opens, Chromium takes down the blank one before it, on the same thread.
  await sleep(1.3 * QUIET_MS);
  const [events = []] = await trace(host, [page], async () => {
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    await seeDemo(page, each);
    await sleep(QUIET_MS / 2);
    await page.evaluate(() => document.querySelector<HTMLElement>('timecapsule-arcade, [data-phase]')?.focus());
    await page.keyboard.press('Enter');
    await sleep(QUIET_MS / 2);
  });
  const { shift } = await page.evaluate(() => window.probe.counts);
  await page.close();
  const tasks = events.filter(({ name }) => name === 'RunTask');
  const longest = (time: 'dur' | 'tdur'): number => Math.max(...tasks.map((task) => task[time] ?? 0)) / 1000;
  return { clock: longest('dur'), cpu: longest('tdur'), shift };
}

async function measure(host: Host, each: Case): Promise<Row> {
  const ways: { chain: number; visits: Awaited<ReturnType<typeof arrive>>[] }[] = [];
  for (const way of WAYS) {
    const chain = await chainOf(host, way, each);
    const visits = [];
    for (let visit = 0; visit < VISITS; visit++) visits.push(await arrive(host, way, each));
    ways.push({ chain, visits });
  }
  const longest = (time: 'clock' | 'cpu'): string =>
    ways.map(({ visits }) => median(visits.map((visit) => visit[time])).toFixed(0)).join(', ');
  return {
    Page: each.name,
    'Chain of requests': ways.map(({ chain }) => chain).join(', '),
    'Layout shift': ways
      .map(({ visits }) => Number(Math.max(...visits.map(({ shift }) => shift)).toFixed(4)))
      .join(', '),
    'Longest task, ms': longest('clock'),
    'The most CPU in a task, ms': longest('cpu'),
  };
}

export const loading: Suite = {
  title: 'Loading: the component, then the element',
  plan: eachWanted('loading', CASES, measure),
};
