import type { Page } from '@playwright/test';
import type { Host } from './host.ts';

/** An event of Chromium's trace. Its times are in microseconds: on the clock, and of the thread's CPU. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly message?: string } };
}

/** What happens on each page's main thread during some work. */
export async function trace(
  { browser }: Host,
  pages: readonly Page[],
  during: () => Promise<unknown>,
): Promise<TraceEvent[][]> {
  await browser.startTracing(undefined, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  for (const [index, page] of pages.entries()) await page.evaluate((mark) => console.timeStamp(mark), `page ${index}`);
  await during();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  return pages.map((_, index) => {
    const mark = events.find(({ args }) => args?.data?.message === `page ${index}`);
    if (!mark) throw new Error('The trace has lost its start.');
    return events.filter(({ pid, tid }) => pid === mark.pid && tid === mark.tid);
  });
}
