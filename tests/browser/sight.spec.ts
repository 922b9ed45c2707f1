import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from './fixture.ts';

const SMALL = { style: { width: 224 } };
const CANVAS = { ...SMALL, renderer: 'canvas', lives: 99 };
const TALL = '<div style="height: 3000px"></div>';

const HIDING_PLACES = {
  'a parent that collapses to 0 × 0': 'main { width: 0; height: 0; overflow: hidden }',
  'a parent that collapses to no height': 'main { height: 0; overflow: hidden }',
  'a box of no width': 'main > * { width: 0 !important }',
  'display: none': 'main { display: none }',
  'visibility: hidden': 'main { visibility: hidden }',
  'opacity: 0': 'main { opacity: 0 }',
  'content-visibility: hidden': 'main { content-visibility: hidden }',
  'scale: 0': 'main { scale: 0 }',
  'a clip path': 'main { clip-path: inset(50%) }',
  'a banner over it': 'body::after { content: ""; position: fixed; inset: 0; background: white }',
};

test('however a game in play is hidden, it pauses', async ({ arcade, page }) => {
  await arcade.open({ props: CANVAS, realClock: true });
  await arcade.root.press('Enter');
  for (const [name, css] of Object.entries(HIDING_PLACES)) {
    await test.step(name, async () => {
      // Long enough for it to have looked, and seen that all is clear.
      const frame = await arcade.frame();
      await expect.poll(() => arcade.frame(), { intervals: [50] }).toBeGreaterThan(frame + 16);
      await arcade.render({ css });
      await expect(arcade.root).toHaveAttribute('data-phase', 'paused', { timeout: 10_000 });
      await arcade.render({ css: '' });
      await arcade.painted();
      await page.evaluate(() => host.handle.resume());
    });
  }
});

test("a game goes on under a host's see-through frame, and half under its header", async ({ arcade }) => {
  const cover = (height) => `body::after { content: ""; position: fixed; inset: 0; height: ${height} }`;
  await arcade.open({ props: CANVAS, realClock: true, css: cover('100%') });
  await arcade.root.press('Enter');
  for (const height of ['100%', '0', '140px']) {
    await arcade.render({ css: cover(height) });
    const frame = await arcade.frame();
    await expect.poll(() => arcade.frame(), { intervals: [50] }).toBeGreaterThan(frame + 32);
  }
});

test('a game that is shown and started at once plays, and one that is started unseen pauses', async ({
  arcade,
  page,
}) => {
  await arcade.open({ props: CANVAS, realClock: true });
  for (const [hidden, phase] of [
    [false, 'playing'],
    [true, 'paused'],
  ] as const) {
    await page.evaluate(() => host.handle.quit() ?? document.querySelector('main').toggleAttribute('hidden', true));
    await expect.poll(() => page.evaluate(() => host.workDone())).toMatchObject({ frames: 0 });
    await page.evaluate((hidden) => {
      document.querySelector('main').hidden = hidden;
      host.handle.start();
    }, hidden);
    await expect(arcade.root).toHaveAttribute('data-phase', phase);
  }
});

test('collapsed to 0 × 0, the demo does no work', async ({ arcade, page }) => {
  await arcade.open({ props: { renderer: 'canvas' }, realClock: true });
  await arcade.render({ css: 'main { width: 0; height: 0 }' });
  await expect.poll(() => page.evaluate(() => host.workDone())).toEqual({ frames: 0, timers: 0, draws: 0 });
});

test('in a scrolling container it loads within 300 px, and keeps a picture however far away', async ({
  arcade,
  page,
}) => {
  const css =
    'main { height: 300px; overflow: auto } main::before, main::after { content: ""; display: block; height: 1000px }';
  const scrollTo = (top: number) =>
    page
      .locator('main')
      .evaluate((main, top) => main.scrollTo(0, top), top)
      .then(() => arcade.painted());
  await arcade.visit({ props: { ...SMALL, look: 'crt' }, realClock: true, css });
  await scrollTo(350);
  expect(await page.evaluate(() => host.handle.actor)).toBeNull();
  await scrollTo(450);
  await expect(arcade.root).toHaveAttribute('data-renderer', 'webgl');
  await scrollTo(1000 + 256 + 250);
  expect(await arcade.root.getAttribute('data-renderer')).toBe('webgl');
  await scrollTo(1000 + 256 + 350);
  await expect(arcade.root).toHaveAttribute('data-renderer', 'canvas');
  await expect.poll(() => page.evaluate(() => host.open().webgl)).toBe(0);
  await scrollTo(1000);
  await expect(arcade.root).toHaveAttribute('data-renderer', 'webgl');
});

/** How many pixels of a PDF's first page are the game's dark background, and how many the green of its shields. */
async function inkOn(pdf: Buffer) {
  const printed = await getDocument({ data: new Uint8Array(pdf), verbosity: 0 }).promise;
  const sheet = await printed.getPage(1);
  // One pixel for each CSS pixel.
  const viewport = sheet.getViewport({ scale: 4 / 3 });
  const { context } = (printed.canvasFactory as any).create(viewport.width, viewport.height);
  await sheet.render({ canvasContext: context, viewport }).promise;
  const { data } = context.getImageData(0, 0, viewport.width, viewport.height);
  const ink = { dark: 0, green: 0 };
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 1] < 80) ink.dark++;
    if (data[at + 1] > 150 && data[at + 1] > 1.5 * Math.max(data[at], data[at + 2])) ink.green++;
  }
  return ink;
}

for (const [what, props, scrolled] of [
  ['the 2D canvas', CANVAS, 0],
  ['WebGL', SMALL, 0],
  ['the crt look', { ...SMALL, look: 'crt' }, 0],
  ['a game that is scrolled far away', SMALL, 2000],
] as const) {
  test(`${what} is on the paper, on its own background`, async ({ arcade, page }) => {
    await arcade.open({ props, after: TALL });
    await arcade.start();
    await page.evaluate((top) => scrollTo(0, top), scrolled);
    await arcade.painted();
    const { dark, green } = await inkOn(await page.pdf({ pageRanges: '1' }));
    expect(dark).toBeGreaterThan(0.6 * 224 * 256);
    // Four shields of 22 × 16 are more than half filled.
    expect(green).toBeGreaterThan((4 * 22 * 16) / 2);
  });
}
