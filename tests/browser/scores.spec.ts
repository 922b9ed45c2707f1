import type { Locator } from '@playwright/test';
import { ArcadePage, expect, test } from './fixture.ts';

const props = { renderer: 'canvas', lives: 1 };

/** Scores once, and stands still until the game asks for initials. */
async function lose(arcade: ArcadePage, root: Locator = arcade.root) {
  await root.press('Enter');
  await arcade.advance(140);
  await arcade.hold('ArrowRight', 40);
  await arcade.hold('Space');
  for (let turn = 0; turn < 50 && (await root.getAttribute('data-phase')) !== 'gameOver'; turn++) {
    await arcade.advance(120);
  }
  await arcade.advance(100);
  await expect(root.getByRole('group', { name: 'Enter your initials' })).toBeVisible();
}

async function sign(root: Locator, initials: string) {
  for (const key of [...initials, 'Enter']) await root.press(key);
}

const names = (root: Locator) => root.locator('.tca-board bdi');

async function openTable(arcade: ArcadePage) {
  await arcade.root.press('Backspace');
  await arcade.button('High scores').click();
}

test('scores and settings survive a reload, even one in the middle of the initials', async ({ arcade, page }) => {
  await arcade.open({ props });
  await page.evaluate(() => localStorage.setItem('theme', 'dark'));
  await arcade.root.press('m');
  await lose(arcade);
  await page.keyboard.type('jo');
  const [{ score }] = await arcade.calls('onGameOver');

  await arcade.open({ props });
  expect((await arcade.hud()).highScore).toBe(score);
  await openTable(arcade);
  await expect(names(arcade.root)).toHaveText(['JO-']);
  await arcade.button('Back').click();
  await arcade.button('Settings').click();
  await expect(arcade.button(/^Sound/)).toHaveText('Sound Off');
  expect(await page.evaluate(() => localStorage.getItem('theme'))).toBe('dark');
});

test("leaving the page during initials still tells the host's store", async ({ arcade, page }) => {
  await arcade.open({ props });
  await page.evaluate((props) => {
    const scores = { top: async () => [], add: async (_, entry) => sessionStorage.setItem('sent', entry.initials) };
    host.render({ props: { game: 'invaders', seed: 0, ...props, scores } });
  }, props);
  await lose(arcade);
  await page.keyboard.type('bye');
  await page.reload();
  expect(await page.evaluate(() => sessionStorage.getItem('sent'))).toBe('BYE');
});

test("two tabs lose none of each other's entries", { tag: '@slow' }, async ({ arcade, context }) => {
  const other = new ArcadePage(await context.newPage());
  for (const tab of [arcade, other]) await tab.open({ props });
  for (const tab of [arcade, other]) await lose(tab);
  await sign(other.root, 'two');
  await sign(arcade.root, 'one');
  await arcade.open({ props });
  await openTable(arcade);
  await expect(names(arcade.root)).toHaveText(['ONE', 'TWO']);
});

test("two games on a page lose none of each other's entries", async ({ arcade, page }) => {
  await arcade.open({ props });
  await page.evaluate((props) => host.render({ neighbour: { game: 'invaders', seed: 0, ...props } }), props);
  const neighbour = page.locator('main + [data-phase]');
  await expect(neighbour).toHaveAttribute('data-phase', 'attract');
  await lose(arcade);
  await sign(arcade.root, 'one');
  await lose(arcade, neighbour);
  await sign(neighbour, 'two');
  await expect(names(neighbour)).toHaveText(['ONE', 'TWO']);
  await openTable(arcade);
  await expect(names(arcade.root)).toHaveText(['ONE', 'TWO']);
});

test('where asking for storage throws, a game plays through to its table', async ({ arcade, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied.', 'SecurityError');
      },
    });
  });
  await arcade.open({ props });
  await arcade.root.press('m');
  await lose(arcade);
  await sign(arcade.root, 'ada');
  await expect(names(arcade.root)).toHaveText(['ADA']);
  expect(await arcade.calls('onError')).toEqual([]);
});
