// Plays the packed package in headless Firefox, which has no WebGL, from attract mode to game over on the 2D canvas.
// Then it measures the element in each layout, watches runs from Chromium in it, and plays again as a browser that
// resists fingerprinting.
import { deepStrictEqual, ok } from 'node:assert';
import type { Page } from 'puppeteer-core';
import sharp from 'sharp';
import { verifyRun } from '../../src/engine.ts';
import { ELEMENT_SIZES } from '../helpers/element-sizes.ts';
import { launchFirefox } from '../helpers/firefox.ts';
import { inChromium } from '../helpers/in-chromium.ts';
import type { Served } from '../helpers/serve-folder.ts';
import { addressOf, servePage } from '../helpers/serve-page.ts';

const ZOOM = 2;
const GREEN = [61, 252, 122];
const WHITE = [244, 246, 255];
const PAPER = [7, 8, 13];

const advance = (page: Page, frames: number) => page.evaluate((frames) => window.stand.advance(frames), frames);

/** Plays until a phase comes, and waits for the page to say so too. */
async function playUntil(page: Page, phase: string): Promise<void> {
  await page.evaluate((phase) => {
    const { arcade, advance } = window.stand;
    for (let waited = 0; waited < 36_000 && arcade.current?.phase !== phase; waited += 20) advance(20);
  }, phase);
  await page.waitForSelector(`[data-phase="${phase}"][data-renderer="canvas"]`);
}

/** The colour on screen at a point in the box of the first flyer of a kind. */
async function colourAt(page: Page, kind: string, across: number, down: number): Promise<number[]> {
  const flyer = await page.evaluate(
    (kind) => window.stand.arcade.current?.session?.flyers().find((flyer) => flyer.kind === kind),
    kind,
  );
  ok(flyer, `There is no ${kind} on the field.`);
  const pixel = { left: ZOOM * (flyer.x + across), top: ZOOM * (flyer.y + down), width: 1, height: 1 };
  const screen = sharp(await page.screenshot());
  return [...(await screen.extract(pixel).removeAlpha().raw().toBuffer())];
}

async function play(page: Page, address: string): Promise<void> {
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => {
    if (['error', 'warn'].includes(message.type())) complaints.push(message.text());
  });
  await page.setViewport({ width: 224 * ZOOM, height: 256 * ZOOM });
  await page.goto(address);
  await page.waitForSelector('[data-phase="attract"][data-renderer="canvas"]');

  await page.focus('[data-phase]');
  await page.keyboard.press('Enter');
  await playUntil(page, 'playing');
  deepStrictEqual(await colourAt(page, 'invader', 8, 2), WHITE, 'An invader is not white.');
  deepStrictEqual(await colourAt(page, 'shield', 11, 6), GREEN, 'A shield is not green.');
  deepStrictEqual(await colourAt(page, 'shield', 11, 15), PAPER, "A shield's arch is not at its foot.");

  await page.keyboard.down('ArrowRight');
  await advance(page, 44);
  await page.keyboard.up('ArrowRight');
  deepStrictEqual(await colourAt(page, 'player', 8, 6), GREEN, 'The cannon is not drawn where it has moved to.');

  await page.keyboard.down(' ');
  await playUntil(page, 'gameOver');
  const score = await page.evaluate(() => window.stand.arcade.current?.session?.hud.score);
  ok(score, 'Nothing was scored, so the keys did not reach the game.');
  deepStrictEqual(complaints, [], `The page complained: ${complaints.join('\n')}`);
  console.log(`✓ Firefox played Space Invaders on the 2D canvas, to a score of ${score}`);
}

async function measureElement(page: Page, address: string): Promise<void> {
  await page.setViewport({ width: 640, height: 720 });
  await page.goto(address);
  await page.addStyleTag({ content: 'html { scrollbar-width: none }' });
  await page.waitForFunction(() => document.querySelector('timecapsule-arcade')?.phase === 'attract');
  const root = await page.$('#game >>> [data-phase]');
  for (const [css, width, height] of ELEMENT_SIZES) {
    const sheet = await page.addStyleTag({ content: css });
    const box = await root?.boundingBox();
    deepStrictEqual([box?.width, box?.height].map(Number).map(Math.round), [width, height], `Wrong size under ${css}`);
    await sheet.evaluate((style) => style.remove());
  }
  console.log(`✓ the element has the right size in ${ELEMENT_SIZES.length} layouts`);
}

interface Recorded {
  readonly run: string;
  readonly game: string;
  readonly score: number;
  readonly frames: number;
}

/** Plays each game by keys in Chromium, takes its run from the Share page, and verifies that in Node. */
async function recordInChromium(served: Served): Promise<Recorded[]> {
  const recorded: Recorded[] = [];
  await inChromium(async (chrome) => {
    for (const game of ['invaders', 'asteroids'] as const) {
      const page = await chrome.newPage();
      await page.goto(addressOf(served, { game, seed: 5, renderer: 'canvas', share: '#{run}' }));
      await page.locator('[data-renderer]').press('Enter');
      await page.keyboard.down('Space');
      const second = () =>
        page.evaluate(() => {
          window.stand.advance(60);
          return window.stand.arcade.current?.phase;
        });
      for (let turn = 0, phase: unknown; phase !== 'gameOver'; turn++) {
        const key = turn % 5 < 3 ? 'ArrowRight' : 'ArrowLeft';
        await page.keyboard.down(key);
        phase = await second();
        await page.keyboard.up(key);
      }
      await page.keyboard.up('Space');
      const score = await page.evaluate(() => window.stand.arcade.current?.session?.hud.score);
      ok(score, 'Nothing was scored, so the keys did not reach the game.');
      await page.evaluate(() => window.stand.advance(300));
      await page.locator('[data-screen="initials"]').waitFor();
      await page.keyboard.press('Enter');
      await page.getByRole('button', { name: 'Share' }).click();
      await page.getByRole('button', { name: 'Copy' }).waitFor();
      const run = new URL(await page.getByRole('textbox').inputValue()).hash.slice(1);
      const verified = await verifyRun(run);
      deepStrictEqual(verified.score, score, `Node and Chromium score ${game} differently.`);
      recorded.push({ run, game, score, frames: verified.frames });
    }
  });
  return recorded;
}

async function watchInElement(page: Page, address: string, { run, game, score, frames }: Recorded): Promise<void> {
  await page.goto(address);
  await page.waitForFunction(() => document.querySelector('timecapsule-arcade')?.phase === 'attract');
  await page.$eval(
    'timecapsule-arcade',
    (arcade, game, run) => {
      arcade.setAttribute('game', game);
      arcade.setAttribute('replay', run);
    },
    game,
    run,
  );
  // `waitForSelector` hears no change inside a shadow root.
  await page.waitForFunction(() =>
    document.querySelector('#game')?.shadowRoot?.querySelector('[data-part="scrubber"]'),
  );
  // As text, since tsx would wrap `run` in a helper that the page does not have.
  const end = await page.evaluate(`(async () => {
    let pass;
    game.clock = { run: (onFrames) => ((pass = onFrames), () => {}) };
    for (let second = 0; second < ${frames / 60 + 60} && game.session.phase !== 'gameOver'; second++) {
      await new Promise((next) => setTimeout(next));
      pass?.(60);
    }
    return [game.session.frame, game.session.hud.score];
  })()`);
  deepStrictEqual(end, [frames, score], `Firefox plays a run of ${game} to another end.`);
  console.log(`✓ a run of ${game} from Chromium verifies in Node and plays in Firefox: ${score} in ${frames} frames`);
}

const served = await servePage();
try {
  const recorded = await recordInChromium(served);
  // Headless, it has WebGL on some systems and not on others.
  const firefox = await launchFirefox({ extraPrefsFirefox: { 'webgl.disabled': true } });
  try {
    await play(await firefox.newPage(), addressOf(served, { game: 'invaders', seed: 0, look: 'crt' }));
    await measureElement(await firefox.newPage(), `${served.url}element.html`);
    for (const each of recorded) await watchInElement(await firefox.newPage(), `${served.url}element.html`, each);
  } finally {
    await firefox.close();
  }
  const guarded = await launchFirefox({
    extraPrefsFirefox: { 'webgl.disabled': true, 'privacy.resistFingerprinting': true },
  });
  try {
    await play(await guarded.newPage(), addressOf(served, { game: 'invaders', seed: 0 }));
    console.log('✓ that was under privacy.resistFingerprinting, in the usual colours');
  } finally {
    await guarded.close();
  }
} finally {
  served.close();
}
