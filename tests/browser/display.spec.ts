import { expect, test } from './fixture.ts';
import { QUICK } from './screens.ts';

// The game runs on the display's clock here, and the spec is the display.
test.beforeEach(async ({ arcade, page }) => {
  await arcade.open({ props: QUICK, after: '<div style="height: 3000px"></div>' });
  await page.evaluate(() => {
    const asked = new Map();
    let now = 0;
    let requests = 0;
    window.requestAnimationFrame = (callback) => {
      asked.set(++requests, callback);
      return requests;
    };
    window.cancelAnimationFrame = (request) => asked.delete(request);
    window.display = {
      asked,
      /** Returns the steps that the game took on each refresh. */
      refresh: (times, ms = 1000 / 60) =>
        Array.from({ length: times }, () => {
          const { frame } = host.handle.session;
          const due = [...asked.values()];
          asked.clear();
          now += ms;
          for (const callback of due) callback(now);
          return host.handle.session.frame - frame;
        }),
      hide(hidden) {
        Object.defineProperty(document, 'visibilityState', {
          value: hidden ? 'hidden' : 'visible',
          configurable: true,
        });
        document.dispatchEvent(new Event('visibilitychange'));
      },
    };
  });
  await arcade.render({ realClock: true, props: { ...QUICK, lives: 99 } });
});

const total = (steps: number[]) => steps.reduce((sum, each) => sum + each);

test('the game takes 60 steps a second on any display, and evenly at 59.94 Hz', async ({ arcade, page }) => {
  await arcade.root.press('Enter');
  for (const hertz of [30, 75, 144, 240]) {
    const steps = await page.evaluate((hertz) => display.refresh(2 * hertz, 1000 / hertz), hertz);
    expect(Math.abs(total(steps) - 120), `${hertz} Hz`).toBeLessThanOrEqual(1);
  }
  const steps = await page.evaluate(() => display.refresh(1200, 1000 / 59.94));
  expect(new Set(steps.slice(10))).toEqual(new Set([1]));
});

test('a stall of three seconds is not made up for', async ({ arcade, page }) => {
  await arcade.root.press('Enter');
  await page.evaluate(() => display.refresh(10));
  expect(await page.evaluate(() => [...display.refresh(1, 3000), ...display.refresh(2)])).toEqual([1, 1, 1]);
});

test('a cap of 30 frames a second, as in Low Power Mode, costs no pixels', async ({ arcade, page }) => {
  await arcade.render({ props: { ...QUICK, look: 'crt', lives: 99 } });
  await arcade.root.press('Enter');
  const widthAfter = (seconds: number, hertz: number) =>
    page.evaluate(
      ([times, ms]) => display.refresh(times, ms) && document.querySelector('canvas').width,
      [seconds * hertz, 1000 / hertz],
    );
  const whole = await widthAfter(1, 60);
  expect([await widthAfter(7, 30), await widthAfter(2, 60)]).toEqual([whole, whole]);
  expect(await widthAfter(4, 15)).toBeLessThan(whole);
});

const WAYS_TO_LEAVE = {
  'hiding the tab': (away: boolean) => display.hide(away),
  'scrolling away': (away: boolean) => scrollTo(0, away ? 2000 : 0),
};

for (const [way, leave] of Object.entries(WAYS_TO_LEAVE)) {
  test(`${way} pauses the game, which later goes on where it was with no key held`, async ({ arcade, page }) => {
    await arcade.root.press('Enter');
    await page.evaluate(() => display.refresh(140));
    await page.keyboard.down('ArrowRight');
    await page.evaluate(leave, true);
    await expect(arcade.root).toHaveAttribute('data-phase', 'paused');
    expect(await page.evaluate(() => [display.asked.size, ...display.refresh(1, 60_000)])).toEqual([0, 0]);

    await page.evaluate(leave, false);
    // It stays paused until it has seen that it is back.
    await expect(async () => {
      await page.evaluate(() => host.handle.resume());
      expect(await arcade.phase()).toBe('playing');
    }).toPass();
    await expect.poll(() => page.evaluate(() => display.asked.size)).toBe(1);
    expect(await page.evaluate(() => display.refresh(3))).toEqual([1, 1, 1]);
    expect(await arcade.flyers('player')).toMatchObject([{ x: 16 }]);
  });
}

test('attract mode rests after two unattended minutes, asks for no frames, and wakes for a visitor', async ({
  page,
}) => {
  const askedAfter = (seconds: number) =>
    page.evaluate((seconds) => display.refresh(5 * seconds, 200) && display.asked.size, seconds);
  expect(await askedAfter(119)).toBe(1);
  expect(await askedAfter(2)).toBe(0);
  await page.mouse.move(320, 200);
  expect(await askedAfter(1)).toBe(1);
});
