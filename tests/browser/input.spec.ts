import { expect, test } from './fixture.ts';

test('a click anywhere on the field starts a game and takes the keyboard', async ({ arcade }) => {
  await arcade.open();
  await expect(arcade.button('Click to play')).toBeVisible();
  await arcade.root.click();
  expect(await arcade.phase()).toBe('respawning');
  await expect(arcade.root).toBeFocused();
});

test('a click on the prompt starts a game that the keys then steer', async ({ arcade }) => {
  await arcade.open();
  await arcade.button('Click to play').click();
  await arcade.until('playing');
  await arcade.hold('d', 10);
  expect(await arcade.flyers('player')).toMatchObject([{ x: 26 }]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test('a tap starts a game', async ({ arcade }) => {
    await arcade.open();
    await expect(arcade.button('Tap to play')).toBeVisible();
    await arcade.root.tap();
    await expect(arcade.root).toHaveAttribute('data-phase', 'respawning');
  });
});

test('keys are heard only while the game has the focus', async ({ arcade, page }) => {
  await arcade.open({ before: '<textarea></textarea>' });
  await expect(arcade.root).not.toBeFocused();
  await page.keyboard.press('Enter');
  const notes = page.getByRole('textbox');
  await notes.pressSequentially('wasd p\n');
  await expect(notes).toHaveValue('wasd p\n');
  expect(await arcade.phase()).toBe('attract');

  await page.keyboard.press('Tab');
  await expect(arcade.button('Press Enter to play')).toBeVisible();
  await page.keyboard.press('Enter');
  expect(await arcade.phase()).toBe('respawning');
});

test('leaving the game pauses it and lets go of a held key', async ({ arcade, page }) => {
  await arcade.open({ before: '<textarea></textarea>' });
  await arcade.start();
  await page.keyboard.down('ArrowRight');
  await arcade.advance(10);
  await page.getByRole('textbox').click();
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('p');
  expect(await arcade.phase()).toBe('paused');

  await arcade.button('Resume').click();
  await arcade.advance(10);
  expect(await arcade.phase()).toBe('playing');
  expect(await arcade.flyers('player')).toMatchObject([{ x: 26 }]);
});

test.describe('the pause menu', () => {
  test.beforeEach(async ({ arcade }) => {
    await arcade.open();
    await arcade.start();
  });

  for (const key of ['p', 'Escape']) {
    test(`${key} stops the game, and lets it go on from the same frame`, async ({ arcade, page }) => {
      const frame = await arcade.frame();
      await page.keyboard.press(key);
      await expect(arcade.root.getByRole('heading', { name: 'Paused' })).toBeVisible();
      await arcade.advance(100);
      await page.keyboard.press(key);
      await arcade.advance(1);
      expect(await arcade.phase()).toBe('playing');
      expect(await arcade.frame()).toBe(frame + 1);
    });
  }

  test('the arrows and Enter choose Restart, and the game keeps the keyboard', async ({ arcade, page }) => {
    await page.keyboard.press('p');
    await page.keyboard.press('ArrowDown');
    await expect(arcade.button('Restart')).toBeFocused();
    await page.keyboard.press('Enter');
    expect(await arcade.phase()).toBe('respawning');
    expect(await arcade.frame()).toBe(0);
    await expect(arcade.root).toBeFocused();
  });

  test('Quit goes back to attract mode and reports no result', async ({ arcade }) => {
    await arcade.button('Pause').click();
    await arcade.button('Quit').click();
    expect(await arcade.phase()).toBe('attract');
    expect(await arcade.calls('onGameOver')).toEqual([]);
  });
});
