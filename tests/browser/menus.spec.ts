import { type ArcadePage, expect, test } from './fixture.ts';
import { Pad } from './hands.ts';
import { misfits } from './misfits.ts';
import { QUICK, showing } from './screens.ts';

/** Goes down a menu until a button has the focus. */
async function moveTo(arcade: ArcadePage, name: string, down: () => Promise<void>) {
  const button = arcade.button(name);
  for (let moves = 0; moves < 9 && !(await button.evaluate((it) => it === document.activeElement)); moves++)
    await down();
  await expect(button).toBeFocused();
}

type Hand = (arcade: ArcadePage, pad: Pad) => Record<'choose' | 'back' | 'pause', (name?: string) => Promise<void>>;

const HANDS: Record<string, Hand> = {
  keyboard: (arcade) => ({
    async choose(name) {
      await moveTo(arcade, name, () => arcade.page.keyboard.press('ArrowDown'));
      await arcade.page.keyboard.press('Enter');
    },
    back: () => arcade.page.keyboard.press('Escape'),
    pause: () => arcade.page.keyboard.press('p'),
  }),
  pointer: (arcade) => ({
    choose: (name) => arcade.button(name).click(),
    back: () => arcade.button('Back').click(),
    pause: () => arcade.button('Pause').click(),
  }),
  pad: (arcade, pad) => ({
    async choose(name) {
      await moveTo(arcade, name, () => pad.press('Down'));
      await pad.press('A');
    },
    back: () => pad.press('B'),
    pause: () => pad.press('Start'),
  }),
};

for (const [by, hand] of Object.entries(HANDS)) {
  test(`every menu works by ${by}`, async ({ arcade, page }) => {
    const pad = await Pad.on(page);
    await arcade.open({ props: { ...QUICK, game: undefined, autoFocus: by === 'keyboard' } });
    if (by === 'pad') await pad.plug();
    const { choose, back, pause } = hand(arcade, pad);
    const peek = async (name: string, screen: string) => {
      await choose(name);
      await showing(arcade, screen);
      await back();
    };

    await choose('Menu');
    await choose('Next game');
    await expect(arcade.root.getByRole('heading')).toHaveText('Asteroids');
    await peek('High scores', 'board');
    await peek('Controls', 'controls');
    await choose('Settings');
    for (const name of ['Sound', 'Volume', 'Look', 'Hold to fire', 'Slower speed']) await choose(name);
    await expect(arcade.root.locator('.tca-value')).toHaveText(['Off', '80%', 'classic', 'Off', 'On']);
    await back();

    await choose('2 players');
    await expect(arcade.root.getByRole('term')).toHaveText(['Player 1', 'Hi-score', 'Player 2']);
    await arcade.advance(90);
    await pause();
    await peek('Settings', 'settings');
    await choose('Resume');
    await showing(arcade, 'game');
    expect(await arcade.frame()).toBeGreaterThan(50);
    await pause();
    await choose('Restart');
    expect(await arcade.frame()).toBeLessThan(5);
    await pause();
    await choose('Quit');
    await showing(arcade, 'demo');
  });
}

test('full screen fills the screen, and leaving it in play pauses', async ({ arcade, page }) => {
  await arcade.open({ props: QUICK });
  await arcade.start();
  const box = await arcade.root.boundingBox();
  const full = { x: 0, y: 0, ...page.viewportSize() };
  await page.keyboard.press('p');
  for (const size of [full, box, full]) {
    await arcade.button(size === box ? /^Exit full screen$/ : /^Full screen$/).click();
    await expect.poll(() => arcade.root.boundingBox()).toEqual(size);
  }

  await arcade.button('Resume').click();
  await showing(arcade, 'game');
  await page.evaluate(() => document.exitFullscreen());
  await showing(arcade, 'pause');
});

test('the arrows pass over locked settings', async ({ arcade, page }) => {
  await arcade.open({ props: { ...QUICK, lockSettings: true } });
  await arcade.button('Menu').click();
  await arcade.button('Settings').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(arcade.button('Back')).toBeFocused();
});

test('M mutes, and a held Enter changes a setting only once', async ({ arcade, page }) => {
  await arcade.open({ props: QUICK });
  await arcade.root.press('m');
  await arcade.button('Menu').click();
  await arcade.button('Settings').click();
  await page.keyboard.press('ArrowDown');
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await expect(arcade.button('Sound')).toHaveText('Sound Off');
  await expect(arcade.button('Volume')).toHaveText('Volume 80%');
});

test('in a box too small for a menu, the arrows bring their choice into view', async ({ arcade, page }) => {
  await arcade.open({ props: { ...QUICK, style: { width: 120, height: 140 } } });
  await arcade.root.press('Backspace');
  await expect(arcade.button('Back')).not.toBeInViewport();
  await page.keyboard.press('ArrowUp');
  await expect(arcade.button('Back')).toBeInViewport({ ratio: 0.9 });
});

test('on the page with both games, Right lights one of them', async ({ arcade }) => {
  await arcade.open({ props: { ...QUICK, game: undefined } });
  const lit = () =>
    arcade.root
      .getByRole('button')
      .evaluateAll((buttons) =>
        buttons
          .filter((button) => getComputedStyle(button).color === 'rgb(255, 199, 64)')
          .map(({ textContent }) => textContent),
      );
  expect(await lit()).toEqual(['Space Invaders']);
  await arcade.root.press('ArrowRight');
  expect(await lit()).toEqual(['Asteroids']);
});

test("a site's names are shown whole, up to 32 characters, in a small box too", async ({ arcade, page }) => {
  const initials = 'Maria Aparecida dos Santos Silva';
  await arcade.visit({ props: null });
  await page.evaluate((initials) => {
    const scores = { top: async () => Array(10).fill({ initials, score: 12_340 }), add: async () => {} };
    host.render({ props: { game: 'invaders', renderer: 'canvas', scores } });
  }, initials);
  await arcade.button('Menu').click();
  await arcade.button('High scores').dispatchEvent('click');
  await expect(arcade.root.locator('bdi').first()).toHaveText(initials);
  for (const [width, mayScroll] of [
    [536, false],
    [390, false],
    [200, true],
  ] as const) {
    await arcade.render({ css: `main { width: ${width}px }` });
    expect(await arcade.root.evaluate(misfits, mayScroll), `${width} px`).toEqual([]);
  }
});

test('Settings gives the look that is drawn, and says why it is not the one chosen', async ({
  arcade,
  page,
  complaints,
}) => {
  const openSettings = () =>
    page.evaluate(() => {
      for (const screen of ['menu', 'settings']) host.handle.actor.send({ type: 'open', screen });
    });
  await page.route('**/crt-*', (route) => route.abort());
  await arcade.open({ props: { look: 'crt', style: { width: 224 } } });
  await openSettings();
  await expect(arcade.button('Look')).toHaveText('Look classic');
  await expect(arcade.root).toContainText('crt is not available');
  await arcade.button('Look').click();
  await expect(arcade.button('Look')).toHaveText('Look 3d');
  await expect(arcade.root).not.toContainText('not available');
  expect(complaints.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);

  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type === 'webgl2' ? null : getContext.call(this, type, options);
    };
  });
  await arcade.open({}, 'canvas');
  await openSettings();
  await expect(arcade.button('Look')).toHaveText('Look classic');
  await expect(arcade.root).toContainText('3d is not available');
});
