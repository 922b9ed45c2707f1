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
  expect(Math.min(...drawCalls)).toBeGreaterThan(0);
  expect(Math.max(...drawCalls)).toBeLessThanOrEqual(3);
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
