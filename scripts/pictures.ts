// npm run pictures: plays both games in Chromium, and makes the README's pictures from their liveliest moments.
import { statSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import sharp, { type Sharp } from 'sharp';
import { createDriver, createSession } from '../src/engine.ts';
import type { ArcadeProps } from '../src/index.ts';
import { inChromium } from './in-chromium.ts';
import type { Served } from './serve-folder.ts';
import { addressOf, servePage } from './serve-page.ts';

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

type Subject = (typeof GAMES)[number];

interface Take {
  readonly props: ArcadeProps;
  readonly buttons: readonly number[];
  /** The frame to start on. */
  readonly frame: number;
}

interface Moment {
  readonly playing: boolean;
  readonly bursts: number;
  readonly shots: number;
  readonly saucer: boolean;
  /** How full the field is: the logarithm of the area that flyers cover. */
  readonly fullness: number;
}

/** Rehearses a few games with no screen, for the run of `length` frames in play that `rate` likes best. */
function scout({ game, wave }: Subject, length: number, rate: (run: Moment[]) => number): Take {
  let best = { rating: 0, take: {} as Take };
  for (let seed = 0; seed < 12; seed++) {
    const props = { game, wave, seed };
    const session = createSession(props);
    const driver = createDriver(game);
    const buttons: number[] = [];
    const moments: Moment[] = [];
    while (session.frame < 3600 && session.phase !== 'gameOver') {
      buttons.push(driver(session));
      session.step(buttons.at(-1));
      const flyers = session.flyers();
      moments.push({
        playing: session.phase === 'playing' && flyers.some(({ kind }) => kind === 'player'),
        bursts: session.picture().bursts.count,
        shots: flyers.filter(({ kind }) => kind.endsWith('Shot')).length,
        saucer: flyers.some(({ kind, x }) => kind === 'saucer' && Math.abs(x / session.game.field.width - 0.5) < 0.3),
        fullness: Math.log(flyers.reduce((area, { width, height }) => area + width * height, 1)),
      });
      const run = moments.slice(-length);
      const rating = run.length === length && run.every(({ playing }) => playing) ? rate(run) : 0;
      if (rating > best.rating) best = { rating, take: { props, buttons, frame: session.frame - length } };
    }
  }
  return best.take;
}

/** A saucer in view, shots in the air, a full field, and debris that has had a moment to spread. */
function rateStill(run: Moment[]): number {
  const { saucer, shots, fullness } = run.at(-1) as Moment;
  const bursts = run.slice(-12, -7).reduce((sum, moment) => sum + moment.bursts, 0);
  return 10 * Number(saucer) + 8 * Math.min(bursts, 2) + shots + 16 * fullness;
}

function rateFilm(run: Moment[]): number {
  return run.reduce((sum, { bursts, saucer, fullness }) => sum + 40 * bursts + Number(saucer) + 3 * fullness, 0);
}

/** Opens a game at the start of a take. */
async function open(browser: Browser, served: Served, take: Take, width: number, height: number) {
  const page = await browser.newPage({ viewport: { width, height } });
  // Debris is random, and the pictures are to come out the same each time.
  await page.addInitScript('{ let seed = 1; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647; }');
  const buttons = [...take.buttons];
  const advance = (frames: number) =>
    page.evaluate((held) => window.stand.advance(held.length, held), buttons.splice(0, frames));
  await page.goto(addressOf(served, { ...take.props, settings: { sound: false } }));
  await page.addStyleTag({ content: '@layer bare { .tca-stage::after { display: none !important } }' });
  await page.locator('[data-renderer="webgl"]').press('Enter');
  await advance(take.frame);
  return {
    advance,
    async wear(look: ArcadeProps['look']) {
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
