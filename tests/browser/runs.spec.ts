import type { Locator, Page } from '@playwright/test';
import { installEar } from './audio.ts';
import { type ArcadePage, expect } from './fixture.ts';
import { Fingers, Pad } from './hands.ts';
import { RUNS } from './sample-runs.ts';
import { QUICK, showing } from './screens.ts';
import { arcadeWith, FOLDER, Site, test } from './site.ts';

const { run, frames, scores } = RUNS.invaders;

async function watch(arcade: ArcadePage) {
  await arcade.open({ props: { ...QUICK, replay: run } });
  await showing(arcade, 'replay');
}

/** A seek takes a few tasks. */
const isAt = (arcade: ArcadePage, frame: number) => expect.poll(() => arcade.frame()).toBe(frame);

/** Where the scrubber stands, which is where a skip counts from. */
const position = async ({ root }: ArcadePage) => Number(await root.getByRole('slider').inputValue());

async function framesIn(arcade: ArcadePage, ticks: number) {
  const before = await arcade.frame();
  await arcade.advance(ticks);
  return (await arcade.frame()) - before;
}

/** A point on the scrubber's drawn line. */
async function along(root: Locator, part: number) {
  const { x, y, width, height } = await root.locator('[data-part=scrubber]').boundingBox();
  return { x: x + part * width, y: y + height / 2 };
}

/** Drags the scrubber, and checks that the game follows before the button is let go. */
async function drag(page: Page, root: Locator, frame: () => Promise<number>) {
  for (const [index, part] of [0.2, 0.8, 0.4].entries()) {
    const { x, y } = await along(root, part);
    await page.mouse.move(x, y, { steps: 3 });
    if (index === 0) await page.mouse.down();
    await expect.poll(async () => (await frame()) / frames).toBeCloseTo(part, 1.7);
  }
  await page.mouse.up();
}

const rivalsScore = (root: Locator) => root.locator('[data-part=score]', { hasText: 'Rival' }).locator('dd');

test('a replay is worked by keys, is heard, and reports and stores nothing', async ({ arcade, page }) => {
  await page.addInitScript(installEar);
  await watch(arcade);
  await arcade.root.press('ArrowRight');
  await isAt(arcade, 300);
  await expect.poll(() => page.evaluate('ear.states()')).toEqual(['running']);
  for (let step = 0; step < 6; step++) await arcade.advance(10);
  await expect.poll(() => page.evaluate('ear.heard')).toBeGreaterThan(0);
  const shown = await position(arcade);
  await page.keyboard.press('ArrowLeft');
  await isAt(arcade, shown - 300);

  await page.keyboard.press('ArrowUp');
  expect(await framesIn(arcade, 8)).toBe(16);
  for (let press = 0; press < 3; press++) await page.keyboard.press('ArrowDown');
  expect(await framesIn(arcade, 8)).toBe(2);
  await page.keyboard.press('Space');
  expect(await framesIn(arcade, 8)).toBe(0);
  await page.keyboard.press('p');
  expect(await framesIn(arcade, 8)).toBe(2);

  await arcade.root.getByRole('slider').press('End');
  await isAt(arcade, frames);
  await expect.poll(async () => (await arcade.hud()).score).toBe(scores[0]);
  expect([await arcade.calls('onScore'), await arcade.calls('onGameOver')]).toEqual([[], []]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.keyboard.press('Escape');
  await showing(arcade, 'demo');
  await arcade.button('Watch').click();
  await showing(arcade, 'replay');
  await page.keyboard.press('Enter');
  await expect(rivalsScore(arcade.root)).toHaveText('0000');
});

test('a mouse drags the scrubber, and the keys still work afterwards', async ({ arcade, page }) => {
  await watch(arcade);
  await drag(page, arcade.root, () => arcade.frame());
  const frame = await position(arcade);
  await page.keyboard.press('ArrowRight');
  await isAt(arcade, frame + 300);
  await page.keyboard.press('Space');
  expect(await framesIn(arcade, 8)).toBe(0);
});

test.describe('by touch,', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

  test('a finger taps and drags the scrubber, changes the speed and pauses', async ({ arcade, page }) => {
    await watch(arcade);
    const isAbout = (part: number) => expect.poll(async () => (await arcade.frame()) / frames).toBeCloseTo(part, 1.7);
    const { x, y } = await along(arcade.root, 0.7);
    await page.touchscreen.tap(x, y);
    await isAbout(0.7);
    const fingers = await Fingers.on(page);
    for (const part of [0.7, 0.5, 0.3]) await fingers.put(0, await along(arcade.root, part));
    await isAbout(0.3);
    await fingers.lift(0);

    await arcade.button(/Speed/).tap();
    await expect.poll(() => framesIn(arcade, 8)).toBe(16);
    await arcade.button('Pause').tap();
    await expect(arcade.button(/^Play$/)).toBeVisible();
    expect(await framesIn(arcade, 8)).toBe(0);
  });
});

test('a pad pauses, seeks, changes the speed, goes back and takes up the race', async ({ arcade, page }) => {
  const pad = await Pad.on(page);
  await watch(arcade);
  await arcade.root.focus();
  await pad.plug();
  await pad.hold([]);
  await pad.press('A');
  expect(await framesIn(arcade, 8)).toBe(0);
  const frame = await position(arcade);
  await pad.press('Right');
  await isAt(arcade, frame + 300);
  await pad.press('Left');
  await isAt(arcade, frame);
  await pad.press('Up', 'A');
  expect(await framesIn(arcade, 8)).toBe(16);
  await pad.press('B');
  await showing(arcade, 'demo');
  await arcade.button('Watch').click();
  await showing(arcade, 'replay');
  await pad.hold([]);
  await pad.press('Start');
  await expect(rivalsScore(arcade.root)).toBeVisible();
});

for (const renderer of ['canvas', 'auto']) {
  test(`the rival's ship is a faint ghost on ${renderer === 'auto' ? 'WebGL' : 'the 2D canvas'}`, async ({
    arcade,
    page,
  }) => {
    await arcade.open({ props: { renderer, style: { width: 224 }, challenge: run } });
    await expect(arcade.root.getByRole('heading')).toHaveText(`Can you beat ${scores[0]}?`);
    await arcade.start();
    await arcade.advance(200);
    await arcade.painted();
    const [own, ghost, score] = await page.evaluate(async (run) => {
      const { createSession, decodeRun } = await host.engine();
      const { game, options, buttons } = await decodeRun(run);
      const rival = createSession({ game, ...options });
      while (rival.frame < host.handle.session.frame) rival.step(buttons[rival.frame]);
      const cannon = (session) => session.flyers().find(({ kind }) => kind === 'player');
      return [cannon(host.handle.session), cannon(rival), rival.hud.score];
    }, run);
    const foot = async ({ x, y }) => (await arcade.pixels({ x: x + 4, y: y + 6, width: 6, height: 1 })).dots;
    expect([await foot(own), await foot(ghost)]).toEqual([['######'], ['++++++']]);
    await expect(rivalsScore(arcade.root)).toHaveText(String(score).padStart(4, '0'));
  });
}

test("the element's Share gives a link, which another browser opens in frame.html and races", async ({
  site,
  page,
  browser,
}) => {
  const share = `/${FOLDER}/frame.html?renderer=canvas#replay={run}`;
  await site.open(arcadeWith(`game="invaders" lives="1" seed="3" storage="false" share="${share}"`));
  await site.start();
  await page.keyboard.down('Space');
  await site.until('gameOver');
  await page.keyboard.up('Space');
  const score = await page.evaluate(() => game.session.hud.score);
  expect(score).toBeGreaterThan(0);
  await page.evaluate(() => advance(300));
  await expect(site.root.locator('.tca-stage')).toHaveAttribute('data-screen', 'initials');
  await page.keyboard.press('Enter');
  await site.root.getByRole('button', { name: 'Share' }).click();
  const field = site.root.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(/^http.*#replay=1\.invaders\./);

  const context = await browser.newContext({ viewport: { width: 320, height: 400 } });
  const friend = new Site(await context.newPage(), site.folder, site.url);
  await friend.page.goto(await field.inputValue());
  await friend.page.locator('timecapsule-arcade').evaluate((arcade) => arcade.setAttribute('id', 'game'));
  await friend.takeClock();
  await friend.root.getByRole('button', { name: 'Beat this' }).click();
  await friend.until('gameOver');
  await expect(friend.root.locator('[data-part=page]')).toContainText(`Rival wins by ${score}`);
  await context.close();
});

test('the element takes a replay and a challenge as attributes', async ({ site, page }) => {
  await site.open(arcadeWith(`replay="${run}"`), { css: '#game { width: 320px }' });
  await site.takeClock();
  await drag(page, site.root, () => page.evaluate(() => game.session.frame));
  await site.open(arcadeWith(`challenge="${run}"`), { css: '#game { width: 320px }' });
  await expect(site.root.getByRole('heading')).toHaveText(`Can you beat ${scores[0]}?`);
  await site.start();
  await expect(rivalsScore(site.root)).toBeVisible();
});

test('after a reload, Continue gives the same field, paused', async ({ arcade, page }) => {
  const field = () =>
    page.evaluate(() => {
      const { session } = host.handle;
      return { frame: session.frame, hud: session.hud, flyers: session.flyers() };
    });
  await arcade.open({ props: QUICK });
  await arcade.start();
  await arcade.hold('ArrowRight', 40);
  await arcade.hold('Space', 200);
  const before = await field();
  await page.reload();
  await arcade.render({ props: QUICK });
  await arcade.button('Continue').click();
  await showing(arcade, 'pause');
  await arcade.advance(10);
  expect(await field()).toEqual(before);
  await page.keyboard.press('Enter');
  expect(await framesIn(arcade, 10)).toBe(10);
});

test('the code for runs is not fetched until one is watched', async ({ site, page }) => {
  const fetched = () => site.scripts.flatMap((url) => /\/(runs|replay-bar)-/.exec(url)?.[1] ?? []).sort();
  await site.open(arcadeWith('game="invaders" lives="1"'), { css: '#game { width: 320px }' });
  await site.start();
  await site.until('gameOver');
  await page.evaluate(() => advance(300));
  const watchButton = site.root.getByRole('button', { name: 'Watch' });
  await watchButton.waitFor();
  expect(fetched()).toEqual([]);
  await watchButton.click();
  await site.root.getByRole('slider').waitFor();
  expect(fetched()).toEqual(['replay-bar', 'runs']);
});
