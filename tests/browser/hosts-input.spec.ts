// The page around the game listens too: a slide deck, a docs site with hotkeys, a carousel or a modal.
import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';
import { centreOf, Fingers } from './hands.ts';
import { QUICK, showing } from './screens.ts';
import { arcadeWith, test as withSite } from './site.ts';

/** Returns a function that gives the events of these types that have reached the document since it was last called. */
async function eavesdrop(page: Page, ...types: string[]) {
  const heard = await page.evaluateHandle((types) => {
    const heard = [];
    for (const type of types) document.addEventListener(type, ({ key }: any) => heard.push(key ?? type));
    return heard;
  }, types);
  return () => heard.evaluate((heard) => heard.splice(0));
}

const KEYS = ['keydown', 'keypress', 'keyup'];

test('keys that the game takes do not reach the page, and others do', async ({ arcade, page }) => {
  await arcade.open({ props: QUICK });
  const heard = await eavesdrop(page, ...KEYS);
  await arcade.start();
  for (const key of ['ArrowRight', 'Space', 's', 'm', 'p', 'ArrowDown', 'ArrowUp', 'Space', 'Escape', 'Escape']) {
    await page.keyboard.press(key);
  }
  await showing(arcade, 'game');
  expect(await heard()).toEqual([]);

  await page.keyboard.press('n');
  expect(await heard()).toEqual(['n', 'n', 'n']);
  await page.getByText('Host clicks').focus();
  await page.keyboard.press('ArrowRight');
  expect(await heard()).toEqual(['ArrowRight', 'ArrowRight']);
});

test('initials are not hotkeys', async ({ arcade, page }) => {
  await arcade.open({ props: { ...QUICK, lives: 1 } });
  await arcade.start();
  await page.keyboard.down('Space');
  await arcade.until('gameOver', { step: 60 });
  await page.keyboard.up('Space');
  await arcade.advance(100);
  await showing(arcade, 'initials');
  const heard = await eavesdrop(page, ...KEYS);
  await page.keyboard.type('nf.\n');
  await expect(arcade.root.locator('bdi')).toHaveText('NF.');
  expect(await heard()).toEqual([]);
});

test('a click that works the game is not one for a slide or a link around it', async ({ arcade, page }) => {
  await arcade.visit({ scene: 'linked', props: QUICK });
  const root = page.locator('[data-renderer]');
  const heard = await eavesdrop(page, 'click');
  await root.getByRole('button', { name: 'Menu' }).click();
  await root.getByRole('button', { name: 'Back' }).click();
  await root.click();
  await expect(root).toHaveAttribute('data-phase', 'respawning');
  expect([await heard(), new URL(page.url()).hash]).toEqual([[], '']);
  await page.getByText('Host clicks').click();
  expect(await heard()).toEqual(['click']);
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a thumb that slides in a game is no swipe for the page, and one over the demo is', async ({ arcade, page }) => {
    await arcade.open({ props: { renderer: 'canvas' } });
    const heard = await eavesdrop(
      page,
      'pointerdown',
      'pointermove',
      'pointerup',
      'touchstart',
      'touchmove',
      'touchend',
    );
    const fingers = await Fingers.on(page);
    await fingers.swipeUp(await centreOf(arcade.root));
    expect(await heard()).toContain('touchmove');

    await arcade.button('Tap to play').tap();
    await arcade.until('playing');
    await heard();
    await fingers.put(0, arcade.button('Move left'));
    await fingers.put(0, arcade.button('Move right'));
    await arcade.advance(5);
    await fingers.lift(0);
    await arcade.advance(5);
    await fingers.swipeUp(await centreOf(arcade.root));
    expect([await heard(), await arcade.flyers('player')]).toMatchObject([[], [{ x: 21 }]]);
  });
});

withSite('in a native dialog, Escape backs out of each screen, and then closes it', async ({ site, page }) => {
  await site.visit(`<dialog id="modal"><button>Close</button>${arcadeWith()}</dialog>`);
  await page.evaluate(() => modal.showModal());
  await site.drawn();
  await page.keyboard.press('Tab');
  await expect(site.root).toBeFocused();
  const isOpen = () => page.evaluate(() => modal.open);

  await site.start();
  for (const phase of ['paused', 'playing', 'paused']) {
    await page.keyboard.press('Escape');
    expect([await site.root.getAttribute('data-phase'), await isOpen()]).toEqual([phase, true]);
  }
  await site.root.getByRole('button', { name: 'Quit' }).click();
  await site.root.getByRole('button', { name: 'Menu' }).click();
  // Held down, it closes the menu and no more.
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Escape');
  await page.keyboard.up('Escape');
  await expect(site.root.locator('[data-screen=demo]')).toBeVisible();
  expect(await isOpen()).toBe(true);
  await page.keyboard.press('Escape');
  expect(await isOpen()).toBe(false);
});
