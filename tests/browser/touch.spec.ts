import { type ArcadePage, expect, test } from './fixture.ts';
import { centreOf, Fingers } from './hands.ts';
import { showing, tour, untilScreen } from './screens.ts';

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

const CANVAS = { renderer: 'canvas' };
const TALL = '<div style="height: 3000px"></div>';

const cannonX = async (arcade: ArcadePage) => (await arcade.flyers('player'))[0].x;

async function tapToPlay(arcade: ArcadePage) {
  await arcade.button('Tap to play').tap();
  await showing(arcade, 'game');
  await arcade.until('playing');
}

/** Whatever is wrong with the size or the place of the touch controls. */
async function misfits(arcade: ArcadePage, controls: number) {
  await arcade.painted();
  await expect(arcade.root.locator('[data-button]')).toHaveCount(controls);
  return arcade.root.evaluate((root) => {
    const box = root.getBoundingClientRect();
    const field = root.querySelector('canvas').getBoundingClientRect();
    const buttons = [...root.querySelectorAll('[data-button], .tca-pause-button')];
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    return buttons.flatMap((button) => {
      const own = button.getBoundingClientRect();
      const faults = {
        small: Math.min(own.width, own.height) < 44,
        'over the field': button.matches('[data-button]') && overlap(own, field),
        'over another': buttons.some((other) => other !== button && overlap(own, other.getBoundingClientRect())),
        'out of the box': Math.max(box.left - own.left, own.right - box.right, own.bottom - box.bottom) > 0.5,
        'off the screen': own.right > innerWidth || own.bottom > innerHeight,
      };
      return Object.keys(faults).flatMap((fault) => (faults[fault] ? `${button.ariaLabel}: ${fault}` : []));
    });
  });
}

test('a whole game is played and signed by touch alone', async ({ arcade, page }) => {
  await arcade.open({ props: { ...CANVAS, game: 'asteroids', lives: 1 } });
  const fingers = await Fingers.on(page);
  await tapToPlay(arcade);
  await fingers.put(0, arcade.button('Turn left'));
  await fingers.put(1, arcade.button('Fire'));
  await untilScreen(arcade, 'initials');
  await fingers.lift(0);
  await fingers.lift(1);
  for (const name of ['Letter 1: next', 'Letter 3: next', 'Letter 3: next', 'Done']) await arcade.button(name).tap();

  const [{ score }] = await arcade.calls('onGameOver');
  await expect(arcade.root.getByRole('listitem')).toHaveText([new RegExp(`^1 BAC 0*${score}$`)]);
});

test('two fingers move and fire on the next frame, and each lets go by itself', async ({ arcade, page }) => {
  await arcade.open({ props: CANVAS });
  const fingers = await Fingers.on(page);
  await tapToPlay(arcade);
  await fingers.put(0, arcade.button('Move right'));
  await fingers.put(1, arcade.button('Fire'));
  await arcade.advance(1);
  expect(await cannonX(arcade)).toBe(17);
  await arcade.advance(1);
  expect(await arcade.flyers('playerShot')).toHaveLength(1);

  await fingers.lift(1);
  await arcade.advance(8);
  await fingers.lift(0);
  await arcade.advance(8);
  expect(await cannonX(arcade)).toBe(26);
  await expect(arcade.root).toBeFocused();
});

test('a finger slides between controls, and nothing sticks if it slides off or is cancelled', async ({
  arcade,
  page,
}) => {
  await arcade.open({ props: CANVAS, after: TALL });
  const fingers = await Fingers.on(page);
  await tapToPlay(arcade);
  const moves = [
    [() => fingers.put(0, arcade.button('Move right')), 5],
    [() => fingers.put(0, arcade.button('Move left')), -5],
    [() => fingers.put(0, { x: 100, y: 100 }), 0],
    [() => fingers.put(0, arcade.button('Move right')), 5],
    [() => fingers.cancel(), 0],
  ] as const;
  for (const [move, distance] of moves) {
    const before = await cannonX(arcade);
    await move();
    await arcade.advance(5);
    expect((await cannonX(arcade)) - before, `${move}`).toBe(distance);
  }
  await expect(arcade.root.locator('[data-down]')).toHaveCount(0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('Pause answers while a thumb is on a control, and that control is let go', async ({ arcade, page }) => {
  await arcade.open({ props: CANVAS });
  const fingers = await Fingers.on(page);
  await tapToPlay(arcade);
  await fingers.put(0, arcade.button('Move right'));
  await fingers.put(1, arcade.button('Pause'));
  await fingers.lift(1);
  await showing(arcade, 'pause');
  await fingers.lift(0);
  await arcade.button('Resume').tap();
  await showing(arcade, 'game');
  await arcade.advance(5);
  expect(await cannonX(arcade)).toBe(16);
});

test('a long press opens no menu, and a double tap neither zooms nor selects', async ({ arcade, page }) => {
  await arcade.open({ props: CANVAS });
  await tapToPlay(arcade);
  const cdp = await page.context().newCDPSession(page);
  for (const target of [arcade.button('Fire'), arcade.root.getByText('Hi-score')]) {
    const tap = { ...(await centreOf(target)), gestureSourceType: 'touch' } as const;
    await cdp.send('Input.synthesizeTapGesture', { ...tap, tapCount: 2 });
  }
  expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([1, '']);

  const fingers = await Fingers.on(page);
  await fingers.put(0, arcade.button('Move right'));
  // A long press asks for a menu, on a control or beside one.
  for (const target of [arcade.button('Move right'), arcade.root.locator('.tca-overlay')]) {
    const opens = await target.evaluate((target) =>
      target.dispatchEvent(new PointerEvent('contextmenu', { pointerType: 'touch', bubbles: true, cancelable: true })),
    );
    expect(opens).toBe(false);
  }
  await arcade.advance(5);
  expect(await cannonX(arcade)).toBe(21);
});

test('a swipe scrolls the page over an idle or paused game, and not over one in play', async ({ arcade, page }) => {
  await arcade.open({ props: CANVAS, before: '<div style="height: 60px"></div>', after: TALL });
  const fingers = await Fingers.on(page);
  const scrolls = async () => {
    await page.evaluate(() => {
      window.taken = false;
      addEventListener('pointercancel', () => (window.taken = true));
    });
    await arcade.painted();
    await fingers.swipeUp({ x: 20, y: 300 });
    return page.evaluate(() => taken);
  };
  expect(await scrolls()).toBe(true);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await arcade.phase()).toBe('attract');

  await arcade.open({ props: CANVAS, after: TALL });
  await tapToPlay(arcade);
  expect(await scrolls()).toBe(false);
  await arcade.button('Pause').tap();
  await showing(arcade, 'pause');
  expect(await scrolls()).toBe(true);
});

for (const [game, controls] of [
  ['invaders', 3],
  ['asteroids', 5],
] as const) {
  test(`the controls of ${game} are large and off the field, however the phone is turned`, async ({ arcade, page }) => {
    await arcade.open({ props: { ...CANVAS, game } });
    await tapToPlay(arcade);
    for (const [short, long] of [
      [320, 568],
      [320, 480],
      [390, 844],
      [768, 1024],
    ]) {
      await page.setViewportSize({ width: short, height: long });
      expect(await misfits(arcade, controls), `${short} × ${long}`).toEqual([]);
      await page.setViewportSize({ width: long, height: short });
      expect(await misfits(arcade, controls), `${long} × ${short}`).toEqual([]);
    }
    expect(await arcade.phase()).toBe('playing');
  });

  test(`the controls of ${game} fit a box that the host has sized, and leave it so`, async ({ arcade, page }) => {
    for (const [style, viewport] of [
      [{ width: 320, height: 240 }, [320, 568]],
      [{ width: 240, height: 400 }, [320, 568]],
      [{ width: 400, height: 300 }, [844, 390]],
      [{ width: 600, height: 200 }, [844, 390]],
    ] as const) {
      await page.setViewportSize({ width: viewport[0], height: viewport[1] });
      await arcade.open({ props: { ...CANVAS, game, style } });
      await tapToPlay(arcade);
      expect(await misfits(arcade, controls), JSON.stringify(style)).toEqual([]);
      expect(await arcade.root.boundingBox()).toMatchObject(style);
    }
  });
}

test('on a 320 px phone every screen fits its box, with a full table and a warning', { tag: '@slow' }, async ({
  arcade,
  page,
}) => {
  await page.goto('/');
  await page.evaluate(() => {
    const top = async () => Array.from({ length: 10 }, (_, rank) => ({ initials: 'WWW', score: 99_990 - rank }));
    host.render({ props: { renderer: 'canvas', seed: 0, lives: 1, scores: { top, add: () => Promise.reject() } } });
  });
  await arcade.drawn();
  await tour(arcade, async (screen) => {
    const spills = await arcade.root
      .locator('.tca-page')
      .evaluateAll((pages) => pages.some((it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth));
    expect(spills, screen).toBe(false);
  });
});

test('a tap on Resume wakes a resting demo, and does not pause it again', async ({ arcade }) => {
  await arcade.open({ props: CANVAS });
  await arcade.advance(120 * 60);
  await arcade.button('Resume the demo').tap();
  await arcade.painted();
  await expect(arcade.button('Pause the demo')).toBeVisible();
});

test.describe('with a mouse', () => {
  test.use({ hasTouch: false, isMobile: false });

  test('a game has no touch controls, and keeps its box', async ({ arcade }) => {
    await arcade.open({ props: CANVAS });
    const box = await arcade.root.boundingBox();
    await arcade.root.click();
    await showing(arcade, 'game');
    await expect(arcade.button('Fire')).toHaveCount(0);
    expect(await arcade.root.boundingBox()).toEqual(box);
  });
});
