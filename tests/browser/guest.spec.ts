import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';

const SMALL = { style: { width: 224 } };
const CANVAS = { ...SMALL, renderer: 'canvas' };
const TALL = '<div style="height: 3000px"></div>';
const NO_WORK = { frames: 0, timers: 0, draws: 0 };

const work = (page: Page) => expect.poll(() => page.evaluate(() => host.workDone()), { intervals: [0] });
const open = (page: Page) => expect.poll(() => page.evaluate(() => host.open()), { intervals: [50] });

test('two games on a page each have their own score and sound', async ({ arcade, page }) => {
  await arcade.visit({ scene: 'many', props: { ...CANVAS, count: 2, settings: { holdToFire: true } } });
  const [first, second] = [arcade.root.first(), arcade.root.last()];
  await first.getByRole('button', { name: /to play/ }).click();
  await arcade.advance(140);
  await arcade.hold('ArrowRight', 40);
  await page.keyboard.down('Space');
  await arcade.until(() => host.log.onScore.length > 0, { limit: 600 });
  await page.keyboard.up('Space');
  await second.getByRole('button', { name: /to play/ }).click();
  await arcade.advance(200);
  await expect(first).toHaveAttribute('data-phase', 'paused');
  await expect(second).toHaveAttribute('data-phase', 'playing');
  await expect(first.locator('dd').first()).not.toHaveText('0000');
  await expect(second.locator('dd').first()).toHaveText('0000');
  await open(page).toMatchObject({ sounding: 1 });
});

test('through a portal into a frame it has its styles and font, and keys work after a click outside', async ({
  arcade,
  page,
}) => {
  await arcade.visit({ scene: 'frame', props: CANVAS });
  const root = page.frameLocator('iframe').locator('[data-renderer]');
  await root.click();
  expect(await root.evaluate(() => [...document.fonts].map(({ family }) => family).join())).toContain('TimeCapsule');
  await expect(root.locator('canvas')).toHaveJSProperty('width', 224);
  await arcade.until('playing');
  await page.getByText('Host clicks').click();
  await expect(root).toHaveAttribute('data-phase', 'paused');
  await root.getByRole('button', { name: 'Resume' }).click();
  await arcade.hold('ArrowRight', 5);
  expect(await arcade.flyers('player')).toMatchObject([{ x: 21 }]);
});

test('paused, scrolled away, hidden or unmounted it does no work, and it wakes on return', async ({ arcade, page }) => {
  await arcade.open({ props: SMALL, realClock: true, after: TALL });
  const busy = () => expect.poll(() => page.evaluate(async () => (await host.workDone()).draws)).toBeGreaterThan(0);
  const ways = {
    'just out of view': (away) => page.evaluate((away) => scrollTo(0, away ? 300 : 0), away),
    'far out of view': (away) => page.evaluate((away) => scrollTo(0, away ? 2000 : 0), away),
    'in a hidden parent': (away) => arcade.render({ css: away ? 'main { display: none }' : '' }),
    unmounted: (away) => arcade.render({ props: away ? null : SMALL }),
    paused: (away) =>
      page.evaluate((away) => (away ? [host.handle.start(), host.handle.pause()] : host.handle.resume()), away),
  };
  for (const [name, leave] of Object.entries(ways)) {
    await test.step(name, async () => {
      await leave(true);
      await work(page).toEqual(NO_WORK);
      await leave(false);
      await busy();
    });
  }
});

test('hidden by Activity it is silent and idle, and the same game goes on when it is shown', async ({
  arcade,
  page,
}) => {
  await arcade.open({ scene: 'activity', props: { ...SMALL, mode: 'visible' } });
  await arcade.start();
  await open(page).toMatchObject({ sounding: 1 });
  const frame = await arcade.frame();
  await arcade.render({ props: { ...SMALL, mode: 'hidden' } });
  await open(page).toEqual({ webgl: 0, audio: 0, sounding: 0 });
  await work(page).toEqual(NO_WORK);
  await arcade.advance(60);

  await arcade.render({ props: { ...SMALL, mode: 'visible' } });
  await arcade.drawn();
  expect([await arcade.phase(), await arcade.frame()]).toEqual(['paused', frame]);
  await arcade.button('Resume').click();
  await arcade.hold('ArrowRight', 5);
  const [player] = await arcade.flyers('player');
  expect([player.x, (await arcade.pixels(player)).colour]).toEqual([21, 'green']);
  await expect(arcade.root).toHaveAttribute('data-renderer', 'webgl');
  await open(page).toMatchObject({ sounding: 1 });
});

test.describe("beside the host's own WebGL canvas", () => {
  test.beforeEach(async ({ arcade, page }) => {
    await arcade.visit({ props: null });
    await page.evaluate(() => {
      window.own = document.createElement('canvas').getContext('webgl2');
    });
  });
  test.afterEach(async ({ page }) => expect(await page.evaluate(() => own.isContextLost())).toBe(false));

  test('twenty quick remounts each get a context', { tag: '@slow' }, async ({ page }) => {
    await page.evaluate(async () => {
      for (let mount = 0; mount < 20; mount++) {
        host.render({ props: null });
        host.render({ props: { game: 'invaders', style: { width: 56 } } });
        // A game that got none would stay on the 2D canvas, and the test would time out.
        while (!document.querySelector('[data-renderer="webgl"]')) await new Promise(requestAnimationFrame);
      }
    });
    await open(page).toMatchObject({ webgl: 2 });
  });

  test('of twenty games down a page, whichever is in view has WebGL', { tag: '@slow' }, async ({ arcade }) => {
    const style = { width: 56, marginBottom: 700 };
    await arcade.render({ scene: 'many', props: { style, count: 20 } });
    for (const root of [...(await arcade.root.all()), arcade.root.first()]) {
      await root.evaluate((root) => root.scrollIntoView());
      await expect(root).toHaveAttribute('data-renderer', 'webgl');
    }
  });

  test('twenty games in view are all drawn, most of them on the 2D canvas', async ({ arcade, page }) => {
    await arcade.render({
      scene: 'many',
      props: { count: 20 },
      css: 'main { display: grid; grid: auto / repeat(5, 56px) }',
    });
    await expect(page.locator('[data-renderer]')).toHaveCount(20);
    await expect(page.locator('[data-renderer=webgl]')).toHaveCount(8);
  });
});

test('a parent that renders on each score keeps the game, its canvas, the focus and a held key', async ({
  arcade,
  page,
}) => {
  await arcade.open({ scene: 'restless', props: { renderer: 'canvas', lives: 9 } });
  await arcade.start();
  const canvas = await arcade.root.locator('canvas').elementHandle();
  await arcade.hold('ArrowRight', 40);
  await page.keyboard.down('Space');
  await arcade.until(() => host.log.onScore.length === 3, { limit: 3000 });
  expect(await arcade.calls('onScore')).toEqual([0, 1, 2]);
  expect(await canvas.evaluate((canvas) => canvas.isConnected)).toBe(true);
  await expect(arcade.root).toBeFocused();
});

test('with eager it loads far down a page, and draws only once it is near', async ({ arcade }) => {
  await arcade.visit({ props: { ...CANVAS, eager: true }, realClock: true, before: TALL });
  await expect(arcade.root).toHaveAttribute('data-phase', 'attract');
  await expect(arcade.root.locator('canvas')).toHaveCount(0);
  await arcade.root.scrollIntoViewIfNeeded();
  await arcade.drawn();
});

test.describe("a host's own screens", () => {
  test.beforeEach(async ({ arcade }) => {
    const css = 'h2 { color: rgb(255, 0, 0); margin: 5px } button { padding: 6px }';
    await arcade.open({ scene: 'own', props: { renderer: 'canvas', lives: 1, style: { width: 336 } }, css });
  });

  test("work by pointer, and keep the host's styles", async ({ arcade, page }) => {
    await arcade.button('Begin').click();
    await arcade.until('playing');
    await arcade.button('Cheers: 0').click();
    await arcade.hold('Space', 2);
    expect(await arcade.flyers('playerShot')).toHaveLength(1);
    await expect(arcade.root.locator('output')).toHaveText('1 left');

    await arcade.button('Pause').click();
    await expect(arcade.root.locator('h2')).toHaveCSS('color', 'rgb(255, 0, 0)');
    await expect(arcade.button('Carry on')).toHaveCSS('padding', '6px');
    await expect(arcade.button('Carry on')).toHaveCSS('appearance', 'auto');
    await page.getByText('Tea break').click();
    await page.getByText("A dialog of the host's").click();
    expect(await arcade.phase()).toBe('paused');
    await arcade.button('Carry on').click();
    expect(await arcade.phase()).toBe('playing');
    await expect(arcade.root).toBeFocused();
  });

  test('work by keyboard, and a form in one keeps the focus and its text', async ({ arcade, page }) => {
    await arcade.start();
    for (const key of ['p', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
    await expect(arcade.button('Give up')).toBeFocused();
    await page.keyboard.press('Enter');
    expect(await arcade.phase()).toBe('attract');
    await expect(arcade.root).toBeFocused();

    // Or the next Enter would be the second half of a double press.
    await arcade.advance(18);
    await arcade.start();
    await arcade.until('gameOver', { step: 30 });
    await page.keyboard.press('Tab');
    await page.keyboard.type('pam ');
    await arcade.advance(120);
    await page.keyboard.type('wads');
    await expect(page.getByLabel('Name')).toHaveValue('pam wads');
    for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
    expect(await arcade.phase()).toBe('respawning');
    await expect(arcade.root).toBeFocused();
  });
});
