// One gesture does one thing. The browser's own clock says what a double press is, so these tests hold it still.
import type { Locator, Page } from '@playwright/test';
import { type ArcadePage, expect, test } from './fixture.ts';
import { centreOf, Pad } from './hands.ts';
import { QUICK, showing } from './screens.ts';

/** Real input, stamped with the time that the test gives it. */
async function handsOn(page: Page) {
  const cdp = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const after = (ms: number) => {
    timestamp += ms / 1000;
    return { timestamp };
  };
  const once = {
    async click({ x, y }, gap: number) {
      const mouse = { x, y, button: 'left', clickCount: 1 } as const;
      await cdp.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...mouse, ...after(gap) });
      await cdp.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...mouse, ...after(40) });
    },
    async tap({ x, y }, gap: number) {
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], ...after(gap) });
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], ...after(40) });
    },
    async Enter(_, gap: number) {
      const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 };
      await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key, ...after(gap) });
      await cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key, ...after(40) });
    },
  };
  return async (how: keyof typeof once, target: Locator, gap = 120) => {
    const point = await centreOf(target);
    if (how === 'Enter') await target.focus();
    for (const wait of [1000, gap]) {
      await once[how](point, wait);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };
}

/** Ends a game for two in which both have scored, and waits for the first to sign. */
function reachInitials({ page }: ArcadePage) {
  return page.evaluate(async () => {
    const { actor } = host.handle;
    actor.send({ type: 'start', players: 2 });
    while (!actor.getSnapshot().hasTag('initials')) {
      await host.advance(30);
      if (host.handle.phase !== 'playing') continue;
      for (const type of ['scored', 'playerHit', 'overrun', 'explosionEnded']) {
        actor.getSnapshot().children.game.send({ type, points: 100 });
      }
    }
  });
}

for (const how of ['click', 'tap', 'Enter'] as const) {
  test.describe(`a doubled ${how}`, () => {
    test.use({ hasTouch: how === 'tap' });

    test('lands once, on whichever screen', async ({ arcade, page }) => {
      await arcade.open({ props: QUICK });
      const twice = await handsOn(page);
      await twice(how, arcade.button('Menu'));
      await showing(arcade, 'menu');
      await twice(how, arcade.button('Settings'));
      await showing(arcade, 'settings');
      await expect(arcade.root.locator('.tca-value')).toHaveText(['On', '60%', 'classic', 'On', 'Off']);
      // On one screen, each press counts.
      await twice(how, how === 'Enter' ? arcade.button('Volume') : arcade.root.getByText('60%'));
      await expect(arcade.button('Volume')).toHaveText('Volume 100%');

      await page.evaluate(() => host.handle.start());
      if (how === 'Enter') await page.keyboard.press('p');
      else await twice(how, arcade.button('Pause'));
      await showing(arcade, 'pause');
      await twice(how, arcade.button('Quit'));
      await showing(arcade, 'demo');

      await reachInitials(arcade);
      await twice(how, arcade.button('Done'));
      await expect(arcade.root).toContainText('Player 2 0100');
      await twice(how, arcade.button('Done'));
      await showing(arcade, 'highScores');
    });

    test('is two presses when there is a third of a second between', async ({ arcade, page }) => {
      await arcade.open({ props: QUICK });
      await reachInitials(arcade);
      await (await handsOn(page))(how, arcade.button('Done'), 333);
      await showing(arcade, 'highScores');
    });
  });
}

test('a doubled Start does not sign for the second player', async ({ arcade, page }) => {
  const pad = await Pad.on(page);
  await arcade.open({ props: QUICK });
  await pad.plug();
  await reachInitials(arcade);
  await page.evaluate(() => Object.assign(performance, { now: () => 0 }));
  await pad.press('Start', 'Start');
  await expect(arcade.root).toContainText('Player 2 0100');
});

test('a doubled A on a pad lands once', async ({ arcade, page }) => {
  const pad = await Pad.on(page);
  await arcade.open({ props: QUICK });
  await pad.plug();
  await page.evaluate(() => Object.assign(performance, { now: () => 0 }));
  await pad.press('Select', 'Down', 'Down', 'Down', 'A', 'A');
  await expect(arcade.button('Sound')).toHaveText('Sound On');
  await pad.hold([], 18);
  await pad.press('A');
  await expect(arcade.button('Sound')).toHaveText('Sound Off');
});
