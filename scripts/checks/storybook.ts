// Builds Storybook, serves it from a sub-path as a static host would, and looks at its main pages in Chromium.
// It also compiles all the code that the stories show, against the packed package.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect as briefly, type FrameLocator, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { preview } from 'vite';
import { complaintsOf } from '../helpers/complaints.ts';
import { inChromium } from '../helpers/in-chromium.ts';
import { CHECKOUT } from '../helpers/install-packed.ts';
import { run } from '../helpers/run.ts';
import { checkSnippets, snippetsIn } from '../helpers/snippets.ts';

const BUILT = join(CHECKOUT, 'storybook-static');
const BASE = '/some/sub-path/';
const expect = briefly.configure({ timeout: 60_000 });

/** Waits until there is something in a box besides its background. */
async function expectPicture(page: Page, box: Locator): Promise<void> {
  const canvas = box.locator('canvas');
  await expect(canvas).toBeVisible();
  // What WebGL drew can be read only from the screen. The overlay's own words must not count.
  // Only an earlier layer outweighs the overlay's own styles.
  const style = '@layer hide { .tca-overlay, .wb-field svg { display: none !important } }';
  const brightest = async (): Promise<number> => {
    const clip = (await canvas.boundingBox()) ?? undefined;
    const { channels } = await sharp(await page.screenshot({ clip, style })).stats();
    return channels[1]?.max ?? 0;
  };
  await expect.poll(brightest).toBeGreaterThan(128);
}

const PAGES: Readonly<Record<string, (frame: FrameLocator, page: Page) => Promise<void>>> = {
  async '/docs/introduction--overview'(frame, page) {
    await expectPicture(page, frame.getByRole('region', { name: 'Space Invaders' }));
    const { entries } = JSON.parse(readFileSync(join(BUILT, 'index.json'), 'utf8'));
    // Storybook makes these of `Invaders3d` and `InvadersCrt`.
    expect(Object.values<{ name: string }>(entries).filter(({ name }) => /\b(3 D|Crt|Hud)\b/.test(name))).toEqual([]);
    const links = await frame.locator('.signposts a').all();
    expect(links.length).toBeGreaterThan(0);
    for (const link of links)
      expect(Object.keys(entries)).toContain((await link.getAttribute('href'))?.split('/').at(-1));
  },

  async '/docs/arcade--overview'(frame) {
    const row = frame.getByRole('row').filter({ hasText: 'How the picture is drawn' });
    await expect(row.getByRole('radio')).toHaveCount(3);
    await frame.getByRole('radio', { name: 'asteroids' }).check();
    await expect(frame.locator('.tca').first()).toHaveAttribute('aria-label', 'Asteroids');
    await frame.getByText('Show code').first().click();
    await expect(frame.locator('pre.prismjs').first()).toContainText('() => <Arcade game="asteroids" />;');
    // A prop with no group would come above the first heading.
    await expect(frame.locator('.docblock-argstable-body tr').first()).toContainText('Hide Game items');
  },

  async '/docs/phases-space-invaders--overview'(frame, page) {
    const games = frame.locator('.tca');
    const phases = (): Promise<string> => games.evaluateAll((all) => all.map(({ dataset }) => dataset.phase).join(' '));
    const held = 'attract attract attract respawning playing paused playerExploding waveCleared gameOver playing';
    await expect.poll(phases).toBe(held);
    const taken = await games
      .first()
      .evaluate(() => ({ scrollY, focus: Boolean(document.activeElement?.closest('.tca')) }));
    expect(taken).toEqual({ scrollY: 0, focus: false });
    for (const game of [games.first(), games.last()]) {
      await game.scrollIntoViewIfNeeded();
      await expectPicture(page, game);
    }
    expect(await phases()).toBe(held);
    // A click wakes a still: a game begins in `respawning`, and only frames take it further.
    await games
      .first()
      .getByRole('button', { name: /to play/ })
      .click();
    await expect(games.first()).toHaveAttribute('data-phase', 'playing');
  },

  async '/story/workbench--space-invaders'(frame, page) {
    await expectPicture(page, frame.getByRole('application'));
    for (const state of ['burning', 'buried']) {
      await frame.getByRole('button', { name: 'Next state' }).click();
      await expect(frame.getByRole('listitem', { name: state })).toHaveAttribute('aria-current', 'true');
    }
    // These are the names of classes, which a minifier would take.
    await expect(frame.getByRole('region', { name: 'The mix' })).toContainText('TimeCapsule holds Cannon');
    await page.setViewportSize({ width: 1280, height: 720 });
    await expect(frame.getByRole('button', { name: 'Next state' })).toBeInViewport({ ratio: 1 });
    await expect(frame.locator('.wb-log td').first()).toBeInViewport({ ratio: 1 });
  },

  async '/story/recipes--side-by-side'(frame, page) {
    const games = frame.locator('.tca');
    await expect(games).toHaveCount(3);
    const misfits = (): Promise<number> =>
      games.evaluateAll((all) => {
        const boxes = all.map((game) => game.getBoundingClientRect());
        return boxes.filter(
          (box, index) =>
            box.right > innerWidth ||
            boxes.slice(0, index).some((last) => last.right > box.left && last.bottom > box.top),
        ).length;
      });
    for (const width of [1024, 360]) {
      await page.setViewportSize({ width, height: 768 });
      await expect.poll(misfits).toBe(0);
    }
  },
};

/** Storybook warns of its own toolbar. */
const NOT_OURS = /The 'ariaLabel' prop on 'PopoverProvider'/;

run(CHECKOUT, 'npx', 'storybook', 'build', '--quiet', '--output-dir', BUILT);
const server = await preview({
  root: CHECKOUT,
  configFile: false,
  appType: 'mpa',
  base: BASE,
  build: { outDir: BUILT },
  preview: { host: '127.0.0.1', port: 0 },
});
try {
  await inChromium(async (browser) => {
    for (const [path, check] of Object.entries(PAGES)) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
      const complaints = complaintsOf(page, { excused: NOT_OURS });
      page.setDefaultTimeout(60_000);
      page.on('response', (response) => response.status() >= 400 && complaints.push(`Not found: ${response.url()}`));
      await page.goto(`${server.resolvedUrls?.local[0]}?path=${path}`);
      await check(page.frameLocator('#storybook-preview-iframe'), page);
      expect(complaints, `The console of ${path}`).toEqual([]);
      await page.close();
      console.log(`✓ ${path}`);
    }
    const page = await browser.newPage();
    await page.goto(`${server.resolvedUrls?.local[0]}iframe.html`);
    checkSnippets(await snippetsIn(page));
  });
} finally {
  await server.close();
}
