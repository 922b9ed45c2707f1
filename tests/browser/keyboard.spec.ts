import { type ArcadePage, expect, test } from './fixture.ts';
import { QUICK, showing, untilScreen } from './screens.ts';

const START_X = 16;
const TALL = '<div style="height: 3000px"></div>';

const cannonX = async (arcade: ArcadePage) => (await arcade.flyers('player'))[0].x;

/** Sends a key as some layout would, and says whether the game took it from the page. */
function strike({ root }: ArcadePage, init: KeyboardEventInit) {
  return root.evaluate((root, init) => {
    const send = (type) => root.dispatchEvent(new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }));
    const taken = !send('keydown');
    send('keyup');
    return taken;
  }, init);
}

test('a whole game is played and signed by keyboard alone, with a slip put right', async ({ arcade, page }) => {
  await arcade.open({ props: { ...QUICK, lives: 1 } });
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.down('Space');
  await untilScreen(arcade, 'initials');
  await page.keyboard.up('Space');
  for (const key of ['p', 'x', 'Backspace', 'a', 'x', 'Backspace', 'm', 'Enter']) await page.keyboard.press(key);

  const [{ score }] = await arcade.calls('onGameOver');
  await expect(arcade.root.getByRole('listitem')).toHaveText([new RegExp(`^1 PAM 0*${score}$`)]);
  await expect(arcade.root).toBeFocused();
});

test('Enter signs typed initials, even after a click on one of the arrows', async ({ arcade, page }) => {
  await arcade.open({ props: { ...QUICK, lives: 1 } });
  await arcade.start();
  await page.keyboard.down('Space');
  await untilScreen(arcade, 'initials');
  await page.keyboard.up('Space');
  await arcade.button('Letter 1: next').click();
  await page.keyboard.type('zed\n');
  await expect(arcade.root.getByRole('listitem')).toContainText('ZED');
});

test('text typed elsewhere during a game all arrives, and the game hears none of it', async ({ arcade, page }) => {
  await arcade.open({ props: QUICK, before: '<textarea></textarea><p contenteditable>:</p><div id="widget"></div>' });
  await page.locator('#widget').evaluate((widget) => {
    widget.attachShadow({ mode: 'open' }).innerHTML = '<input>';
  });
  await arcade.start();
  for (const field of ['textarea', '[contenteditable]', 'input']) {
    await page.locator(field).pressSequentially('dd wasp m');
    expect(await page.locator(field).evaluate((field: any) => field.value ?? field.textContent)).toContain('dd wasp m');
    expect(await arcade.phase()).toBe('paused');
    await arcade.root.press('p');
    await arcade.advance(2);
  }
  expect(await cannonX(arcade)).toBe(START_X);
  expect(await arcade.flyers('playerShot')).toEqual([]);
});

test('Space and Down scroll the page only while the focus is elsewhere', async ({ arcade, page }) => {
  await arcade.open({ props: QUICK, after: TALL });
  await arcade.start();
  await page.evaluate(() => {
    window.cancelled = [];
    addEventListener('keydown', (event) => cancelled.push(event), { capture: true });
  });
  // A second `down` is the key repeating.
  for (const key of ['Space', 'Space', 'ArrowDown', 'ArrowDown']) await page.keyboard.down(key);
  await arcade.painted();
  expect(await page.evaluate(() => [scrollY, cancelled.map((event) => event.defaultPrevented)])).toEqual([
    0,
    [true, true, true, true],
  ]);

  await page.mouse.click(5, 600);
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("the browser's shortcuts are left alone, and one Tab leads out of a game", async ({ arcade, page }) => {
  await arcade.open({ props: QUICK });
  await arcade.start();
  const shortcuts = [
    ...[...'rlpd'].flatMap((key) =>
      ['ctrlKey', 'metaKey'].map((modifier) => ({ key, code: `Key${key.toUpperCase()}`, [modifier]: true })),
    ),
    { key: 'ArrowRight', code: 'ArrowRight', altKey: true },
    { key: 'ArrowLeft', code: 'ArrowLeft', altKey: true },
    { key: 'F5', code: 'F5' },
  ];
  for (const shortcut of shortcuts) {
    expect(await strike(arcade, shortcut), JSON.stringify(shortcut)).toBe(false);
    await arcade.advance();
    expect([await arcade.phase(), await cannonX(arcade)]).toEqual(['playing', START_X]);
  }

  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Host clicks' })).toBeFocused();
  expect(await arcade.phase()).toBe('paused');
});

test('a key whose release was swallowed by Cmd or a context menu does not stick', async ({ arcade, page }) => {
  await arcade.open({ props: QUICK });
  await arcade.start();
  for (const swallow of [() => page.keyboard.press('Meta'), () => arcade.root.dispatchEvent('contextmenu')]) {
    const before = await cannonX(arcade);
    await page.keyboard.down('ArrowRight');
    await arcade.advance(5);
    await swallow();
    await arcade.advance(5);
    expect(await cannonX(arcade)).toBe(before + 5);
  }
});

test('a press shows on the very next frame, and a tap between two frames is one shot', async ({ arcade, page }) => {
  await arcade.open({ props: { ...QUICK, game: 'asteroids' } });
  await arcade.start();
  const [{ heading }]: any[] = await arcade.flyers('player');
  await arcade.hold('ArrowLeft', 1);
  expect(await arcade.flyers('player')).not.toMatchObject([{ heading }]);

  await page.keyboard.press('Space');
  await arcade.advance(1);
  expect(await arcade.flyers('playerShot')).toHaveLength(1);
  await arcade.advance(20);
  expect(await arcade.flyers('playerShot')).toHaveLength(1);
});

for (const [holdToFire, shots] of [
  [true, 3],
  [false, 1],
] as const) {
  test(`with holdToFire ${holdToFire}, half a second of Fire makes ${shots} in the air`, async ({ arcade }) => {
    await arcade.open({ props: { ...QUICK, game: 'asteroids', settings: { holdToFire } } });
    await arcade.start();
    await arcade.hold('Space', 30);
    expect(await arcade.flyers('playerShot')).toHaveLength(shots);
  });
}

test('the same places steer on every layout, and P pauses wherever it is', async ({ arcade }) => {
  await arcade.open({ props: QUICK });
  await arcade.start();
  const layouts = {
    AZERTY: { left: 'q', right: 'd', pause: ['p', 'KeyP'] },
    Dvorak: { left: 'a', right: 'e', pause: ['p', 'KeyR'] },
    Cyrillic: { left: 'ф', right: 'в', pause: ['з', 'KeyP'] },
    'Caps Lock': { left: 'A', right: 'D', pause: ['P', 'KeyP'] },
  };
  for (const [name, { left, right, pause }] of Object.entries(layouts)) {
    await strike(arcade, { key: right, code: 'KeyD' });
    await arcade.advance();
    expect(await cannonX(arcade), name).toBe(START_X + 1);
    await strike(arcade, { key: left, code: 'KeyA' });
    await arcade.advance();
    expect(await cannonX(arcade), name).toBe(START_X);
    for (const phase of ['paused', 'playing']) {
      await strike(arcade, { key: pause[0], code: pause[1] });
      await expect(arcade.root, name).toHaveAttribute('data-phase', phase);
    }
  }
});

test('remapped keys replace the usual ones, and are named as the keyboard has them', async ({ arcade, page }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyZ', 'w']]);
  });
  await arcade.open({ props: { ...QUICK, keys: { left: 'KeyZ', right: 'KeyP', fire: 'ArrowUp' } } });
  await arcade.start();
  await arcade.hold('KeyP', 9);
  await arcade.hold('KeyZ', 2);
  await arcade.hold('ArrowRight', 4);
  await arcade.hold('Space');
  expect([await cannonX(arcade), await arcade.flyers('playerShot')]).toEqual([START_X + 7, []]);
  await arcade.hold('ArrowUp', 2);
  expect(await arcade.flyers('playerShot')).toHaveLength(1);

  for (const key of ['Escape', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await showing(arcade, 'controls');
  await expect(arcade.root.locator('td:nth-child(2)')).toHaveText(['WP', '↑', 'Esc', 'M']);
});

test('of two games on a page, only the one with the focus hears the keys', async ({ arcade, page }) => {
  await arcade.open({ props: QUICK, neighbour: { ...QUICK, game: 'asteroids' } } as any);
  const other = page.getByLabel('Asteroids');
  await expect(other).toHaveAttribute('data-renderer');
  await arcade.start();
  await expect(other).toHaveAttribute('data-phase', 'attract');

  await other.press('Enter');
  await arcade.hold('ArrowRight', 10);
  await expect(other).not.toHaveAttribute('data-phase', /attract|paused/);
  expect([await arcade.phase(), await cannonX(arcade)]).toEqual(['paused', START_X]);
});

test('in an iframe, keys work again after a click on the outer page and back', async ({ arcade, page }) => {
  await arcade.visit({ props: null, before: '<iframe src="/" width="400" height="450"></iframe>' });
  const inner = await (await page.locator('iframe').elementHandle()).contentFrame();
  await inner.waitForFunction(() => window.host);
  await inner.evaluate((props) => host.render({ props }), { ...QUICK, game: 'invaders' });
  const root = inner.locator('[data-phase]');
  await inner.getByRole('button', { name: 'Click to play' }).click();
  await inner.evaluate(() => host.advance(140));
  await page.keyboard.down('ArrowLeft');
  await page.mouse.click(600, 600);
  await page.keyboard.up('ArrowLeft');
  await expect(root).toHaveAttribute('data-phase', 'paused');

  await root.click({ position: { x: 10, y: 100 } });
  await page.keyboard.down('ArrowRight');
  await inner.evaluate(() => host.advance(5));
  const flyers = await inner.evaluate(() => host.handle.session.flyers());
  expect(flyers.find(({ kind }) => kind === 'player').x).toBe(START_X + 5);
});
