import type { Page } from '@playwright/test';
import type { Counts } from './pages/probe.ts';

export interface Reading extends Counts {
  readonly seconds: number;
  /** The main thread's CPU time in all tasks, in milliseconds. */
  readonly tasks: number;
}

/** Lets a page run for as long as `during` takes, and says what it used. At all other times the page is held still. */
export type Meter = (during: () => Promise<unknown>) => Promise<Reading>;

export async function attachMeter(page: Page): Promise<Meter> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  const readTimes = async (): Promise<Pick<Reading, 'tasks'>> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const ms = (name: string): number => 1000 * (metrics.find((metric) => metric.name === name)?.value ?? Number.NaN);
    // The measuring itself is taken out.
    return { tasks: ms('TaskDuration') - ms('DevToolsCommandDuration') };
  };
  const switchTo = (action: 'hold' | 'release'): Promise<Omit<Reading, 'tasks'>> =>
    page.evaluate((name) => {
      window.probe[name]();
      return { ...window.probe.counts, seconds: performance.now() / 1000 };
    }, action);

  await switchTo('hold');
  return async (during) => {
    const before: Reading = { ...(await readTimes()), ...(await switchTo('release')) };
    await during();
    const after = { ...(await switchTo('hold')), ...(await readTimes()) };
    for (const key of Object.keys(after) as (keyof Reading)[]) after[key] -= before[key];
    return after;
  };
}
