import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { CASES, TINY, WAYS } from './cases.ts';
import type { Host } from './host.ts';
import { attachMeter, type Reading } from './meter.ts';
import { sum } from './rounds.ts';
import type { Row, Suite } from './suite.ts';
import { seeDemo } from './visitor.ts';

/** With no GPU, the pictures of `3d` that are under way are slow to finish. */
const SETTLE_MS = 700;
const SAMPLE_MS = 700;

/** Headless Chromium has no hidden tabs. A real one would stop the frames by itself. */
function showTab(page: Page, value: DocumentVisibilityState): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

/** How to get to each state from the one before it. The first shows that the counters count. */
const STATES: Readonly<Record<string, (page: Page) => Promise<unknown>>> = {
  'The demo, in view': async () => {},
  'Scrolled away': (page) => page.evaluate(() => scrollBy(0, -innerHeight - 50)),
  async Hidden(page) {
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    await showTab(page, 'hidden');
  },
  async Paused(page) {
    await showTab(page, 'visible');
    await page.locator('[data-phase]').press('Enter');
    await page.keyboard.press('p');
    await page.locator('[data-phase="paused"]').waitFor();
  },
  async 'At rest'(page) {
    await page.evaluate(() => {
      window.arcade.quit();
      window.probe.hurry(150);
    });
    await page.getByRole('button', { name: 'Resume the demo' }).waitFor();
  },
};

async function measure(host: Host, cases: typeof CASES): Promise<Row[]> {
  const taken: { state: string; reading: Reading }[] = [];
  for (const each of cases) {
    for (const way of WAYS) {
      const page = await host.visit(way, TINY, { props: each.props, belowTheFold: true });
      await page.locator('main').scrollIntoViewIfNeeded();
      await seeDemo(page, each);
      await page.evaluate(() => window.probe.countEverything());
      const meter = await attachMeter(page);
      for (const [state, enter] of Object.entries(STATES)) {
        await meter(() => enter(page).then(() => sleep(SETTLE_MS)));
        taken.push({ state, reading: await meter(() => sleep(SAMPLE_MS)) });
      }
      await page.close();
    }
  }
  return Object.keys(STATES).map((name) => {
    const total = (what: keyof Reading): number =>
      sum(taken.filter(({ state }) => state === name).map(({ reading }) => reading[what]));
    return {
      State: name,
      Seconds: total('seconds').toFixed(0),
      Frames: total('frames'),
      Timers: total('timers'),
      'Draw calls': total('drawCalls'),
      'Main thread, ms a second': (total('tasks') / total('seconds')).toFixed(1),
    };
  });
}

export const idle: Suite = {
  title: 'Idle',
  plan(wanted) {
    const cases = CASES.filter(({ name }) => wanted('idle', name));
    return cases.length > 0 ? [(host) => measure(host, cases)] : [];
  },
};
