import { expect, test } from './fixture.ts';

const SHIELD_FOOT = [
  '########......########',
  '#######........#######',
  '######..........######',
  '#####............#####',
];

test('a frame takes at most three draw calls', async ({ arcade, page }) => {
  await arcade.open();
  const drawCalls = await page.evaluate(async () => {
    const perFrame = [];
    for (let frame = 0; frame < 60; frame++) {
      const before = host.counts.drawCalls;
      await host.advance();
      perFrame.push(host.counts.drawCalls - before);
    }
    return perFrame;
  });
  expect(Math.max(...drawCalls)).toBeGreaterThan(0);
  expect(Math.max(...drawCalls)).toBeLessThanOrEqual(3);
});

for (const renderer of ['auto', 'canvas']) {
  test(`with the ${renderer} renderer, a frame in which nothing moves draws nothing`, async ({ arcade, page }) => {
    await arcade.open({ props: { renderer } });
    await arcade.root.press('Enter');
    const paintsIn = (frames: number) =>
      page.evaluate(async (frames) => {
        const before = host.paints();
        for (let frame = 0; frame < frames; frame++) await host.advance();
        return host.paints() - before;
      }, frames);
    // The rack comes on, an invader a frame, and then stands until the cannon is there.
    expect(await paintsIn(55)).toBeGreaterThanOrEqual(54);
    await arcade.advance(10);
    expect(await paintsIn(30)).toBe(0);
    expect(await arcade.phase()).toBe('respawning');
    expect((await arcade.pixels((await arcade.flyers('invader'))[0])).colour).toBe('white');
  });
}

for (const game of ['invaders', 'bricks']) {
  test(`on the canvas, redrawing only what has changed in ${game} leaves the picture that drawing it all does`, {
    tag: game === 'bricks' ? '@slow' : [],
  }, async ({ arcade, page }) => {
    await arcade.open({ props: { renderer: 'canvas' }, css: 'main { width: 333px }' });
    if (game === 'bricks') {
      await page.evaluate(() => host.render({ props: { game: host.bricks, renderer: 'canvas', seed: 0 } }));
      await expect(arcade.root).toContainText(/bricks/i);
      await arcade.drawn();
    }
    const { pictures, wrong } = await arcade.root.locator('canvas').evaluate(async (canvas) => {
      const pictures = new Set();
      const wrong = [];
      for (let frame = 1; frame <= 900; frame++) {
        await host.advance();
        if (frame % 45 > 0) continue;
        const patched = canvas.toDataURL();
        canvas.dispatchEvent(new Event('contextrestored'));
        if (canvas.toDataURL() !== patched) wrong.push(frame);
        pictures.add(patched);
      }
      return { pictures: pictures.size, wrong };
    });
    expect(pictures).toBeGreaterThan(5);
    expect(wrong).toEqual([]);
  });
}

test('a canvas that is wiped with no word, as by a restart of the GPU process, is whole again within half a second', async ({
  arcade,
}) => {
  await arcade.open({ props: { renderer: 'canvas' } });
  await arcade.start();
  await arcade.root.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d').reset());
  const [shield] = await arcade.flyers('shield');
  expect((await arcade.pixels(shield)).colour).not.toBe('green');
  for (let frame = 0; frame < 30; frame++) await arcade.advance();
  expect((await arcade.pixels(shield)).colour).toBe('green');
  expect((await arcade.pixels((await arcade.flyers('invader'))[0])).colour).toBe('white');
});

test('React commits only on a frame that changes the overlay', async ({ arcade, page }) => {
  // This demo's cannon is soon hit, so its end is watched too.
  await arcade.open({ props: { seed: 3 }, css: 'main { width: 224px }' });
  const watch = (frames: number) =>
    arcade.root.evaluate(async (root, frames) => {
      const commits = { needed: 0, wasted: 0 };
      for (let frame = 0; frame < frames; frame++) {
        const [html, count] = [root.outerHTML, host.counts.commits];
        await host.advance();
        commits[root.outerHTML === html ? 'wasted' : 'needed'] += host.counts.commits - count;
      }
      return commits;
    }, frames);

  expect((await watch(200)).wasted).toBe(0);

  await arcade.start();
  await arcade.hold('ArrowRight', 44);
  await page.keyboard.press('Space');
  const { needed, wasted } = await watch(400);
  expect(needed).toBeGreaterThan(0);
  expect(wasted).toBe(0);
});

for (const [width, deviceScaleFactor] of [
  [501, 1],
  [395, 1.25],
  [333, 2],
]) {
  test.describe(`${width} pixels wide at a density of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('sprites are crisp, and look the same wherever they stand', async ({ arcade }) => {
      await arcade.open({ css: `main { width: ${width}px }` });
      await arcade.start();
      const canvasWidth = await arcade.root.locator('canvas').evaluate((canvas) => canvas.width);
      expect(canvasWidth).toBe(Math.round(width * deviceScaleFactor));

      const shields = [];
      for (const shield of await arcade.flyers('shield')) shields.push(await arcade.pixels(shield));
      const [{ art, dots }] = shields;
      expect(art.slice(-4)).toEqual(SHIELD_FOOT);
      expect(shields.map((shield) => shield.dots)).toEqual([dots, dots, dots, dots]);

      // No blended pixel has others both beside and below it, as there would be along a blurred edge.
      const blurred = dots.filter((row, y) =>
        [...row.matchAll(/(?=\+\+)/g)].some(({ index }) => dots[y + 1]?.startsWith('++', index)),
      );
      expect(blurred).toEqual([]);
    });
  });
}
