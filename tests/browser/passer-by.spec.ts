import { expect, test } from './fixture.ts';
import { QUICK } from './screens.ts';

const CODE = /interaction-/;

test('the menus, touch, pads and sound are fetched when a visitor reaches for the game', async ({ arcade, page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await arcade.open({ props: QUICK, realClock: true });
  expect(requests.join()).not.toMatch(CODE);
  await arcade.button('Menu').click();
  await expect(arcade.button('2 players')).toBeVisible();
  expect(requests.join()).toMatch(CODE);
});

test('a game that starts before they have come gets them in mid-game', async ({ arcade, page }) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(CODE, (route) => released.then(() => route.continue()));
  await arcade.open({ props: QUICK, realClock: true });
  await arcade.root.press('Enter');
  await expect(arcade.root).toHaveAttribute('data-phase', 'playing');
  release();
  await expect(arcade.root.getByText('Wave 1')).toBeVisible();
  await page.keyboard.press('p');
  await expect(arcade.button('Resume')).toBeVisible();
});

test('if they do not come, the demo plays on, and a game waits until a second try brings them', async ({
  arcade,
  page,
  complaints,
}) => {
  await page.route(CODE, (route) => route.abort());
  await arcade.open({ props: QUICK, realClock: true });
  await Promise.all([page.waitForEvent('requestfailed'), arcade.root.hover()]);
  await expect(arcade.button(/to play/)).toBeVisible();
  await arcade.root.press('Enter');
  await expect(arcade.root.getByRole('alert')).toContainText('did not load');
  await expect(arcade.root).toHaveAttribute('data-phase', 'paused');

  // A pointer that comes in would try again by itself.
  await page.mouse.move(0, 700);
  await page.unroute(CODE);
  await arcade.button('Try again').dispatchEvent('click');
  await expect(arcade.button('Resume')).toBeVisible();
  complaints.splice(0, complaints.length, ...complaints.filter((each) => !each.startsWith('Failed to load resource')));
});
