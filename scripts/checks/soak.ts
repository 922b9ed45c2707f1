// Mounts the packed <Arcade> 200 times, then runs it for an hour of game time, and checks that neither leaves anything behind.
import { deepStrictEqual, ok } from 'node:assert';
import { type CDPSession, expect, type Page } from '@playwright/test';
import serveHost from '../../tests/browser/serve-host.ts';
import { complaintsOf } from '../helpers/complaints.ts';
import { inChromium } from '../helpers/in-chromium.ts';
import { type HeapWeight, weighHeap } from '../helpers/weigh-heap.ts';

const MOUNTS = 200;
const MINUTES = 60;
/** Before the first reading, so that modules have loaded and the hot code is compiled. */
const WARM_MOUNTS = 40;
const WARM_MINUTES = 15;
/** Under a kilobyte a mount. It leaves room for the browser's own bounded caches. */
const HEAP_TOLERANCE_KB = 150;

/** The page of tests/browser/host. */
declare const host: {
  readonly log: Record<string, unknown[]>;
  readonly handle: { readonly phase: string; start(): void; quit(): void };
  render(changes: object): void;
  advance(frames: number): Promise<void>;
  open(): { webgl: number; audio: number };
};

async function show(page: Page, props: Record<string, unknown>): Promise<void> {
  await page.evaluate(async (props) => {
    host.render({ props: { style: { width: 112 }, ...props } });
    const drawing = `[data-renderer=${props.renderer === 'canvas' ? 'canvas' : 'webgl'}]`;
    while (!document.querySelector(drawing)) await new Promise(requestAnimationFrame);
  }, props);
}

/** Each mount starts a game, with sound. They go through both games, every look and both renderers. */
async function remount(page: Page, times: number): Promise<void> {
  for (let mount = 0; mount < times; mount++) {
    const game = mount % 2 ? 'asteroids' : 'invaders';
    await show(page, { game, look: ['classic', 'crt', '3d'][mount % 3], renderer: mount % 5 ? 'auto' : 'canvas' });
    await page.evaluate(async () => {
      host.handle.start();
      await host.advance(150);
      host.render({ props: null });
    });
  }
}

/** Plays with Fire held, through game over, initials and attract mode, and starts again each minute that it can. */
async function play(page: Page, minutes: number): Promise<void> {
  for (let minute = 0; minute < minutes; minute++) {
    await page.evaluate(async (minute) => {
      const root = document.querySelector('[data-phase]') as HTMLElement;
      const games = root.querySelectorAll<HTMLElement>('.tca-games button');
      games[minute % 2]?.click();
      for (let second = 0; second < 60; second += 2) {
        const running = !['attract', 'gameOver'].includes(host.handle.phase);
        for (const code of running ? ['Space', second % 4 ? 'ArrowLeft' : 'ArrowRight'] : []) {
          root.dispatchEvent(new KeyboardEvent('keydown', { code }));
        }
        await host.advance(120);
        for (const code of ['Space', 'ArrowLeft', 'ArrowRight'])
          root.dispatchEvent(new KeyboardEvent('keyup', { code }));
      }
    }, minute);
  }
}

/** Brings the cabinet to one and the same screen, so that its nodes can be compared. */
async function toFreshGame(page: Page): Promise<void> {
  await page.evaluate(() => host.handle.quit());
  await page.locator('.tca-games button').first().dispatchEvent('click');
  await page.evaluate(() => host.advance(150));
}

interface Reading extends HeapWeight {
  readonly listeners: number;
  readonly nodes: number;
  readonly webgl: number;
  readonly audio: number;
}

/** What the page holds, once it has so many WebGL contexts open, and as many for audio. */
async function read(page: Page, devtools: CDPSession, contexts: number): Promise<Reading> {
  // Contexts close a moment after their game.
  await expect
    .poll(() => page.evaluate(() => host.open()), { timeout: 30_000 })
    .toMatchObject({ webgl: contexts, audio: contexts });
  await page.evaluate(() => {
    for (const calls of Object.values(host.log)) calls.length = 0;
  });
  for (let pass = 0; pass < 3; pass++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await devtools.send('HeapProfiler.collectGarbage');
  }
  const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
  const { webgl, audio } = await page.evaluate(() => host.open());
  return { ...(await weighHeap(devtools)), listeners, nodes, webgl, audio };
}

const faults: string[] = [];

function compare(title: string, before: Reading, after: Reading): void {
  console.log(title);
  console.table({ before, after });
  for (const name of Object.keys(before) as (keyof Reading)[]) {
    const growth = after[name] - before[name];
    if (name !== 'codeKB' && growth > (name === 'heapKB' ? HEAP_TOLERANCE_KB : 0))
      faults.push(`${title}: ${name} grew by ${growth}.`);
  }
}

const stopServing = await serveHost();
try {
  await inChromium(async (browser) => {
    const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
    const complaints = complaintsOf(page, { silent: true });
    await page.goto(process.env.ARCADE_HOST_URL as string);
    const devtools = await page.context().newCDPSession(page);
    // Sound needs a visitor to have touched the page.
    await page.mouse.click(300, 200);

    await remount(page, WARM_MOUNTS);
    const unmounted = await read(page, devtools, 0);
    await remount(page, MOUNTS);
    compare(`${MOUNTS} mounts and unmounts`, unmounted, await read(page, devtools, 0));

    await show(page, { seed: 1, look: 'crt' });
    await play(page, WARM_MINUTES);
    await toFreshGame(page);
    const playing = await read(page, devtools, 1);
    await play(page, MINUTES);
    const games = await page.evaluate(() => host.log.onGameOver?.length ?? 0);
    ok(games > 10, `Only ${games} games were played.`);
    await toFreshGame(page);
    compare(`${MINUTES} minutes of game time, with ${games} games`, playing, await read(page, devtools, 1));
    faults.push(...complaints);
  });
} finally {
  stopServing();
}
deepStrictEqual(faults, []);
console.log(`✓ Nothing grew, but for the heap by less than ${HEAP_TOLERANCE_KB} kB, and the console stayed clean.`);
