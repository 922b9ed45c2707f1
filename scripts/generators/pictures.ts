// npm run pictures: plays both games in Chromium, and makes the README's pictures from their liveliest moments.
import { statSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import sharp, { type Sharp } from 'sharp';
import type { ArcadeProps } from '../../src/index.ts';
import { inChromium } from '../helpers/in-chromium.ts';
import type { Served } from '../helpers/serve-folder.ts';
import { addressOf, servePage } from '../helpers/serve-page.ts';
import { rateFilm, rateStill, scout, type Take } from './scout.ts';

const LOOKS = ['classic', 'crt', '3d'] as const;
const GAMES = [
  { game: 'invaders', wave: 1, aspect: 224 / 256 },
  { game: 'asteroids', wave: 4, aspect: 4 / 3 },
] as const;
const GAP = 8;
/** The width of each picture in the grid, and the height of the animation. */
const CELL = 672;
const FILM_HEIGHT = 384;
/** The animation has a picture for every third frame, and two seconds of each look. */
const STRIDE = 3;
const PICTURES_A_LOOK = 40;
const FILM_FRAMES = STRIDE * PICTURES_A_LOOK * LOOKS.length;
const MOST_BYTES = 1_500_000;

/** A game on a page, held still between pictures. */
interface Sitting {
  advance(frames: number): Promise<void>;
  wear(look: ArcadeProps['look']): Promise<void>;
  shoot(): Promise<Buffer>;
  close(): Promise<void>;
}

/** Opens a game at the start of a take. */
async function open(browser: Browser, served: Served, take: Take, width: number, height: number): Promise<Sitting> {
  const page = await browser.newPage({ viewport: { width, height } });
  // Debris is random, and the pictures are to come out the same each time.
  await page.addInitScript('{ let seed = 1; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }');
  const buttons = [...take.buttons];
  const advance = (frames: number): Promise<void> =>
    page.evaluate((held) => window.stand.advance(held.length, held), buttons.splice(0, frames));
  await page.goto(addressOf(served, take.props));
  await page.addStyleTag({ content: '@layer bare { .tca-stage::after { display: none !important } }' });
  await page.locator('[data-renderer="webgl"]').press('Enter');
  await advance(take.frame);
  return {
    advance,
    async wear(look) {
      await page.evaluate((look) => window.stand.render({ look }), look);
      await page.locator(`[data-look="${look}"]`).waitFor();
      // A look's code is fetched when it is first drawn, and nothing on the page tells when it has come.
      await page.waitForTimeout(2000);
    },
    shoot: () => page.screenshot(),
    close: () => page.close(),
  };
}

/** Lays rows of pictures out, with a gap between them. */
async function grid(rows: Buffer[][]): Promise<Sharp> {
  const cells = [];
  let [width, top] = [0, 0];
  for (const row of rows) {
    let [left, height] = [0, 0];
    for (const input of row) {
      const size = await sharp(input).metadata();
      cells.push({ input, left, top });
      left += size.width + GAP;
      height = size.height;
    }
    width = left;
    top += height + GAP;
  }
  const size = { width: width - GAP, height: top - GAP };
  return sharp({ create: { ...size, channels: 3, background: '#262a3a' } }).composite(cells);
}

async function still(browser: Browser, served: Served): Promise<Sharp> {
  const rows: Buffer[][] = [];
  for (const subject of GAMES) {
    const take = scout(subject, 30, rateStill);
    const row: Buffer[] = [];
    for (const look of LOOKS) {
      const game = await open(browser, served, take, CELL, CELL / subject.aspect);
      await game.wear(look);
      // One at a time, since trails and debris build up from picture to picture.
      for (let frame = 0; frame < 30; frame++) await game.advance(1);
      row.push(await game.shoot());
      await game.close();
    }
    rows.push(row);
  }
  return (await grid(rows)).removeAlpha().png({ compressionLevel: 9, adaptiveFiltering: true });
}

async function film(browser: Browser, served: Served): Promise<Sharp> {
  const reels: Buffer[][] = [];
  for (const subject of GAMES) {
    const take = scout(subject, FILM_FRAMES, rateFilm);
    const game = await open(browser, served, take, FILM_HEIGHT * subject.aspect, FILM_HEIGHT);
    const reel: Buffer[] = [];
    for (const look of [...LOOKS].reverse()) {
      await game.wear(look);
      for (let picture = 0; picture < PICTURES_A_LOOK; picture++) {
        await game.advance(STRIDE);
        reel.push(await game.shoot());
      }
    }
    await game.close();
    reels.push(reel);
  }
  const pictures: Buffer[] = [];
  for (let index = 0; index < FILM_FRAMES / STRIDE; index++) {
    pictures.push(await (await grid([reels.map((reel) => reel[index] as Buffer)])).png().toBuffer());
  }
  const delay = pictures.map(() => (1000 * STRIDE) / 60);
  return sharp(pictures, { join: { animated: true } }).webp({ loop: 0, delay, quality: 78, mixed: true });
}

const served = await servePage();
try {
  await inChromium(async (browser) => {
    for (const [file, make] of Object.entries({ 'docs/images/looks.png': still, 'docs/images/play.webp': film })) {
      await (await make(browser, served)).toFile(file);
      const { size } = statSync(file);
      console.log(`${file}: ${Math.round(size / 1000)} kB`);
      if (size > MOST_BYTES) throw new Error(`${file} is too heavy for a README.`);
    }
  });
} finally {
  served.close();
}
