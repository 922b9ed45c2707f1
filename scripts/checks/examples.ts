// Builds each example outside the checkout, against the packed package, and plays it in Chromium.
import { spawn } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Page } from '@playwright/test';
import { CHECKOUT, installProject, inTemporaryFolder, pack } from '../helpers/install-packed.ts';
import { run } from '../helpers/run.ts';
import { type Served, serveFolder } from '../helpers/serve-folder.ts';
import { arcadeIn, expect, litPixels, play, visit } from '../helpers/visitor.ts';

const EXAMPLES = join(CHECKOUT, 'examples');
const NOT_SOURCE = ['node_modules', 'dist', '.next'];
/** Chromium logs the status of a not-found page itself. */
const NOT_FOUND = /status of 404 .*\/lost\)$/;

process.env.NEXT_TELEMETRY_DISABLED = '1';

// The leaderboard has a server, and a check of its own.
const all = readdirSync(EXAMPLES).filter((name) => name !== 'leaderboard');
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
for (const name of names) {
  await inTemporaryFolder(async (folder) => {
    cpSync(join(EXAMPLES, name), folder, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
    const project = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    delete project.dependencies['timecapsule-arcade'];
    installProject(pack(), folder, project);
    if (project.scripts.types) run(folder, 'npm', 'run', 'types');
    if (project.scripts.build) run(folder, 'npm', 'run', 'build');

    const { next } = project.dependencies;
    const server = await (next
      ? serveNext(folder)
      : serveFolder(project.scripts.build ? join(folder, 'dist') : folder));
    try {
      await visit((page) => (next ? tourNext : name === 'room' ? tourRoom : tour)(page, server.url), NOT_FOUND);
    } finally {
      server.close();
    }
    console.log(`✓ ${name} plays, with a clean console${name === 'room' ? '' : ' and no layout shift'}`);
  });
}

async function tour(page: Page, url: string): Promise<void> {
  await loadSlowly(page, url);
  await play(page);
}

async function tourNext(page: Page, url: string): Promise<void> {
  const root = arcadeIn(page);
  const leaveAndReturn = async (): Promise<void> => {
    await page.getByRole('link', { name: 'Go home' }).click();
    await expect(page.getByRole('heading', { name: 'Acme' })).toBeVisible();
    await page.goBack();
  };

  await loadSlowly(page, `${url}lost`, () => expect(root).toHaveAttribute('data-phase', 'loading'));
  await play(page);
  await leaveAndReturn();
  await play(page);

  // Between ordinary routes Next.js hides the page and keeps it, so the same game comes back.
  await page.goto(`${url}play`);
  await play(page);
  await leaveAndReturn();
  await expect(root).toHaveAttribute('data-phase', 'paused');
  await play(page);
}

async function tourRoom(page: Page, url: string): Promise<void> {
  // With no GPU, each pixel of the room slows the game.
  await page.setViewportSize({ width: 480, height: 400 });
  await page.goto(url);
  const invaders = page.locator('[data-phase][aria-label="Space Invaders"]');
  const asteroids = page.locator('[data-phase][aria-label="Asteroids"]');
  for (const root of [invaders, asteroids]) await expect(root).toHaveAttribute('data-phase', 'attract');
  await expect(page.getByRole('heading', { name: 'Arcade' })).toBeVisible();

  // The overlay is inert, so this click goes through it to the scene. Hovering waits for the camera to stop.
  await page.getByRole('button', { name: 'Play Space Invaders' }).hover();
  await invaders.click({ force: true });
  await expect(invaders).toBeFocused();
  // Close up, the overlay is at its natural size.
  const stretch = (root: HTMLElement): number => Math.abs(root.getBoundingClientRect().height - root.offsetHeight);
  await expect.poll(() => invaders.evaluate(stretch)).toBeLessThan(1);
  await page.keyboard.press('Enter');
  await expect(invaders).toHaveAttribute('data-phase', 'playing');
  const clip = (await invaders.boundingBox()) ?? undefined;
  const style = '.glass { opacity: 0.01 }';
  await expect.poll(async () => litPixels(await page.screenshot({ clip, style }))).toBeGreaterThan(100);
  for (const key of ['Space', 'ArrowRight']) await page.keyboard.down(key);
  await expect(invaders.locator('.tca-scores dd').first()).toHaveText(/[1-9]/);
  for (const key of ['Space', 'ArrowRight']) await page.keyboard.up(key);

  await page.getByRole('button', { name: 'Back to the room' }).click();
  await expect(invaders).toHaveAttribute('data-phase', 'attract');

  // In and out of the other by the keyboard alone.
  const marquee = page.getByRole('button', { name: 'Play Asteroids' });
  await marquee.press('Enter');
  await expect(asteroids).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(marquee).toBeFocused();
}

/** Holds back the scripts until the page has been painted without them, and fails if anything moves once they run. */
async function loadSlowly(page: Page, url: string, meanwhile?: () => Promise<void>): Promise<void> {
  const painted = (): Promise<unknown> =>
    page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/\.js(\?|$)/, (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.readyState !== 'loading');
  await painted();
  await meanwhile?.();
  await page.evaluate(`{
    window.moved = [];
    const note = ({ node }) => node?.parentElement?.closest('[data-phase]') || moved.push(node?.nodeName);
    new PerformanceObserver((list) => list.getEntries().forEach(({ sources }) => sources.forEach(note)))
      .observe({ type: 'layout-shift' });
  }`);
  release();
  await expect(arcadeIn(page)).toHaveAttribute('data-renderer');
  await painted();
  expect(await page.evaluate('moved'), 'what moved as the game loaded').toEqual([]);
}

async function serveNext(cwd: string): Promise<Served> {
  const command = ['node_modules/next/dist/bin/next', 'start', '--hostname', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, command, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  for await (const line of createInterface(server.stdout)) {
    const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (origin) return { url: `${origin}/`, close: () => server.kill() };
  }
  throw new Error('Next.js stopped before it served anything.');
}
