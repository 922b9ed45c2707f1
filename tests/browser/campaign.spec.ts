import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { serveFolder } from '../../scripts/helpers/serve-folder.ts';
import { installEar } from './audio.ts';
import { type ArcadePage, expect } from './fixture.ts';
import { installGpu } from './gpu.ts';
import type { Box } from './pixels.ts';
import { untilScreen } from './screens.ts';
import { arcadeWith, type Site, test } from './site.ts';
import { boxOf, Snapshot } from './snapshot.ts';

/** None is an ink of the game's. A logo is one colour on its left and another on its right. */
const [PINK, VIOLET, ORANGE, TEAL] = [
  [255, 0, 170],
  [120, 0, 255],
  [255, 110, 0],
  [0, 150, 150],
];
const HALVES = { svg: [PINK, VIOLET], png: [ORANGE, TEAL], webp: [VIOLET, ORANGE] };
const BARE = '@layer bare { .tca-overlay, .tca-stage::after { opacity: 0 !important } }';

function logo(format: keyof typeof HALVES, size = 256): Promise<Buffer> | Buffer {
  const [left, right] = HALVES[format];
  const svg = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}"><rect width="100%" height="100%" fill="rgb(${left})"/><rect x="50%" width="50%" height="100%" fill="rgb(${right})"/></svg>`,
  );
  return format === 'svg' ? svg : sharp(svg).toFormat(format, { lossless: true }).toBuffer();
}

test.beforeEach(({ page }) =>
  page.route('**/logos/logo.*', async (route) => {
    const format = route.request().url().split('.').at(-1) as keyof typeof HALVES;
    await route.fulfill({ body: await logo(format), contentType: `image/${format.replace('svg', 'svg+xml')}` });
  }),
);

/** The place of a flyer on screen, with a margin in the field's pixels. */
function around({ x, y, width, height }: Box, zoom: number, margin = 0): Box {
  const [left, top] = [x - margin, y - margin];
  return { x: left * zoom, y: top * zoom, width: (width + 2 * margin) * zoom, height: (height + 2 * margin) * zoom };
}

/** Whether a box has both colours of a logo. */
function shows(shot: Snapshot, format: keyof typeof HALVES, box?: Box, tolerance?: number): boolean {
  return HALVES[format].every((colour) => shot.coloured(colour, box, tolerance).length > 3);
}

async function play(arcade: ArcadePage, props, css: string) {
  await arcade.page.addInitScript(installGpu);
  await arcade.open({ props: { settings: { sound: false }, ...props }, css });
  if (props.look) await arcade.page.waitForFunction((look) => gpu.look === look, props.look);
  await arcade.root.press('Enter');
  await arcade.advance(150);
}

const forgive = (complaints: string[], expected: RegExp) =>
  complaints.splice(0, complaints.length, ...complaints.filter((complaint) => !expected.test(complaint)));

/** Each game's field, and for each format the art that it replaces and a flyer that wears it. */
const GAMES = {
  invaders: {
    field: 224,
    width: 448,
    art: { svg: ['small', 'invader', 54], png: ['large', 'invader', 0], webp: ['cannon', 'player', 0] },
  },
  asteroids: { field: 1024, width: 640, art: { svg: ['largeRock', 'asteroid', 0], png: ['ship', 'player', 0] } },
} as const;

for (const [game, { field, width, art }] of Object.entries(GAMES)) {
  const images = Object.fromEntries(Object.entries(art).map(([format, [name]]) => [name, `/logos/logo.${format}`]));

  for (const look of [undefined, 'classic', 'crt', '3d']) {
    const tag = game === 'asteroids' && look !== 'classic' ? '@slow' : [];
    test(`images are in full colour in ${game}, ${look ? `in ${look}` : 'on the 2D canvas'}`, { tag }, async ({
      arcade,
    }) => {
      await play(
        arcade,
        { game, images, look, renderer: look ? 'auto' : 'canvas' },
        `main { width: ${width}px } ${BARE}`,
      );
      await expect(async () => {
        const shot = await Snapshot.take(arcade);
        for (const [format, [name, kind, index]] of Object.entries(art)) {
          const box = around((await arcade.flyers(kind))[index], shot.width / field, look === 'crt' ? 4 : 0);
          // The tube has scanlines and a glow.
          expect(shows(shot, format, box, look === 'crt' ? 70 : 12), `${format} on ${name}`).toBe(true);
        }
      }).toPass({ timeout: 15_000 });
      expect(await arcade.calls('onError')).toEqual([]);
    });
  }

  test(`images are in the score table and the row of lives of ${game}`, async ({ arcade }) => {
    await arcade.open({ props: { game, images, renderer: 'canvas' } }, 'canvas');
    await arcade.root.locator('.tca-stage').evaluate(async (stage) => {
      while (stage.dataset.screen === 'demo') await host.advance(150);
    });
    await untilScreen(arcade, 'scoreTable');
    await arcade.advance(120);
    await expect.poll(async () => shows(await Snapshot.of(arcade.root.locator('[data-part=page]')), 'svg')).toBe(true);
    await arcade.start();
    expect(shows(await Snapshot.of(arcade.root.locator('.tca-reserves')), game === 'invaders' ? 'webp' : 'png')).toBe(
      true,
    );
  });
}

test.describe('at a density of 3', () => {
  test.use({ deviceScaleFactor: 3, viewport: { width: 340, height: 460 } });

  for (const renderer of ['auto', 'canvas']) {
    test(`a square logo on an invader is 12 × 12 and sharp, with the ${renderer} renderer`, async ({ arcade }) => {
      await play(arcade, { renderer, images: { small: '/logos/logo.png' } }, `main { width: 224px } ${BARE}`);
      const invader = (await arcade.flyers('invader'))[54];
      // Its art is the middle 8 × 8 of its box.
      const art = { ...invader, x: invader.x + 4, width: 8 };
      const box = around(art, 3, 4);
      await expect.poll(async () => shows(await Snapshot.take(arcade), 'png', box)).toBe(true);
      const shot = await Snapshot.take(arcade);
      expect(boxOf(shot.lit(70, box))).toEqual(around(art, 3, 2));
      // At most one device pixel is blended, at each edge and on each side of the middle.
      for (const colour of HALVES.png) expect(shot.coloured(colour, box).length).toBeGreaterThanOrEqual(16 * 34);
    });
  }
});

for (const renderer of ['auto', 'canvas']) {
  test(`a shield's image wears away where it is shot, with the ${renderer} renderer`, async ({ arcade }) => {
    await play(arcade, { renderer, images: { shield: '/logos/logo.png' } }, `main { width: 224px } ${BARE}`);
    const [[shield], [cannon]] = [await arcade.flyers('shield'), await arcade.flyers('player')];
    const left = async () => (await Snapshot.take(arcade)).coloured(ORANGE, shield).length;
    await expect.poll(left).toBeGreaterThan(100);
    const whole = await left();
    await arcade.hold('ArrowRight', shield.x + 3 - cannon.x - 8);
    await arcade.hold('Space');
    await arcade.advance(30);
    expect(whole - (await left())).toBeGreaterThan(4);
    expect(await left()).toBeGreaterThan(whole / 2);
  });
}

test.describe('an image that fails leaves the art, with one error:', () => {
  async function expectArt(arcade: ArcadePage, url: string, message: RegExp) {
    await play(arcade, { renderer: 'canvas', images: { large: url, small: url } }, 'main { width: 224px }');
    const errors = () => arcade.page.evaluate(() => host.log.onError.map(({ message }) => message));
    await expect.poll(errors).not.toEqual([]);
    await arcade.advance(10);
    expect((await arcade.pixels((await arcade.flyers('invader'))[0])).colour).toBe('white');
    expect([await arcade.phase(), await errors()]).toEqual(['playing', [expect.stringMatching(message)]]);
  }

  test('one that is missing', async ({ arcade, complaints }) => {
    await expectArt(arcade, '/missing.png', /^The image for large, small did not load.*\/missing\.png$/);
    forgive(complaints, /404/);
  });

  test('one from another origin with no CORS', async ({ arcade, site, page, complaints }) => {
    // Playwright would add the header to what it routes.
    await page.unrouteAll();
    writeFileSync(join(site.folder, 'logo.svg'), await logo('svg'));
    await expectArt(arcade, `${site.url}logo.svg`, /another origin.*Access-Control-Allow-Origin/);
    forgive(complaints, /CORS policy|Failed to load resource/);
  });
});

test('a huge image, from another origin that allows it, is scaled down', { tag: '@slow' }, async ({ arcade, site }) => {
  writeFileSync(join(site.folder, 'huge.png'), await logo('png', 9000));
  const other = await serveFolder(site.folder, { 'access-control-allow-origin': '*' });
  try {
    await play(arcade, { images: { cannon: `${other.url}huge.png` } }, 'main { width: 224px }');
    // 12 of the field's 256 lines, on a screen that has 2160.
    await expect(arcade.root.locator('.tca-image').first()).toHaveJSProperty('width', Math.round((12 * 2160) / 256));
    const [cannon] = await arcade.flyers('player');
    await expect.poll(async () => shows(await Snapshot.take(arcade), 'png', cannon)).toBe(true);
  } finally {
    other.close();
  }
});

test('a page fetches the code for images only once it has some', async ({ arcade, page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const fetched = async () =>
    (await Promise.all(scripts)).some((code) => /PNG, SVG or WebP|A name in images/.test(code));
  await play(arcade, {}, 'main { width: 224px }');
  expect(await fetched()).toBe(false);
  await arcade.render({ props: { images: { small: '/logos/logo.svg' } } });
  await expect.poll(fetched).toBe(true);
});

test.describe("with only the element's attributes,", () => {
  const open = (site: Site, attributes: string) =>
    site.open(arcadeWith(`game="invaders" seed="0" ${attributes}`), { css: '#game { width: 336px }' });
  const column = (site: Site, label: string) =>
    site.root.locator('[data-part=score]', { hasText: label }).locator('dd');
  const advance = ({ page }: Site, frames: number) => page.evaluate((frames) => advance(frames), frames);

  /** Plays a game whose goal is one invader, and the first two seconds after it. */
  async function win(site: Site, attributes: string) {
    await open(site, `goal="10" ${attributes}`);
    await site.start();
    await expect(column(site, 'Goal')).toHaveText('0010');
    await site.page.keyboard.down('ArrowRight');
    await advance(site, 44);
    await site.page.keyboard.up('ArrowRight');
    await site.page.keyboard.press('Space');
    await site.until('gameOver');
    await expect(site.root.getByRole('heading', { name: 'You win' })).toBeVisible();
  }

  test('a round has its logos and its clock, beeps in its last five seconds, and ends on its last frame', async ({
    site,
    page,
  }) => {
    await page.addInitScript(installEar);
    // The page's policy would refuse the ear's worklet.
    await page.addInitScript(() => {
      AudioWorklet.prototype.addModule = () => new Promise(() => {});
      const { setValueAtTime } = AudioParam.prototype;
      window.beeps = 0;
      AudioParam.prototype.setValueAtTime = function (value, time) {
        if (value === 1320) beeps++;
        return setValueAtTime.call(this, value, time);
      };
    });
    await open(site, `time-limit="10" images='{"small": "/logos/logo.svg"}'`);
    await site.start();
    await expect.poll(async () => shows(await Snapshot.take(site), 'svg')).toBe(true);
    await expect.poll(() => page.evaluate(() => ear.contexts[0]?.state)).toBe('running');
    const at = (frame: number) =>
      page.evaluate((frame) => {
        while (game.session.frame < frame && game.phase !== 'gameOver') advance(1);
        return [game.phase === 'gameOver', beeps];
      }, frame);
    expect(await at(299)).toEqual([false, 0]);
    expect(await at(300)).toEqual([false, 1]);
    await expect(column(site, 'Time')).toHaveText('0:05');
    expect(await at(599)).toEqual([false, 5]);
    expect(await at(600)).toEqual([true, 5]);
    await expect(site.root.getByRole('heading', { name: 'Time up' })).toBeVisible();
  });

  test("a name takes the game's keys and any script as letters, but not a key that is still held", async ({
    site,
    page,
  }) => {
    await win(site, 'signing="name"');
    await page.keyboard.down('d');
    await advance(site, 120);
    const field = site.root.getByRole('textbox', { name: 'Enter your name' });
    await expect(field).toBeFocused();
    // These repeat.
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('d');
    await page.keyboard.up('d');
    await page.keyboard.type('pam fx');
    await page.keyboard.press('Backspace');
    await page.keyboard.type(' Юля 美咲 <b>');
    await expect(field).toHaveValue('pam f Юля 美咲 <b>');
    await advance(site, 60);
    await page.keyboard.press('Enter');
    await expect(site.root.locator('[data-part=board] bdi')).toHaveText(['pam f Юля 美咲 <b>']);
    await expect(site.root).toBeFocused();
  });

  test('player-name signs, and nobody is asked', async ({ site, page }) => {
    await win(site, 'player-name="María José"');
    await advance(site, 120);
    await expect(site.root.getByRole('button', { name: 'Play again' })).toBeVisible();
    await expect
      .poll(() => page.evaluate(() => Object.values(localStorage).join()))
      .toContain('"initials":"María José"');
  });

  test('with signing="false", game over stays', async ({ site, page }) => {
    await win(site, 'signing="false"');
    await advance(site, 3600);
    await expect(site.root.getByRole('button', { name: 'Play again' })).toBeVisible();
    expect(await page.evaluate(() => game.phase)).toBe('gameOver');
  });
});
