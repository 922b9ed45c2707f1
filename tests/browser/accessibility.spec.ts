import { AxeBuilder } from '@axe-core/playwright';
import { LABELS } from '../../src/components/overlay/labels.ts';
import { expect, test } from './fixture.ts';
import { installGpu } from './gpu.ts';
import { QUICK, showing, tour, untilScreen } from './screens.ts';

const ONE_LIFE = { ...QUICK, lives: 1 };

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('axe finds nothing on any screen', async ({ arcade, page }) => {
    await arcade.open({ props: ONE_LIFE });
    // In legacy mode it opens no second page, which is much quicker.
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .include('main > [data-phase]')
      .options({ rules: { 'target-size': { enabled: true } } });
    await tour(arcade, async (screen) => {
      const { violations } = await axe.analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}, ${id}: ${html}`))).toEqual([]);
    });
  });

  test('with every label replaced, no English is shown or spoken', { tag: '@slow' }, async ({ arcade }) => {
    const words = ['Space Invaders', 'Asteroids', 'Move', 'Fire', 'Space', 'Start', 'classic'];
    const russian = (english: string[]) => Object.fromEntries(english.map((name) => [name, 'Ж']));
    const labels = { ...russian(Object.keys(LABELS)), names: russian(words) };
    await arcade.open({ props: { ...ONE_LIFE, game: undefined, labels, 'aria-label': 'Ж' } });
    await tour(arcade, async (screen) => {
      const texts = await arcade.root.evaluate((root) =>
        [root, ...root.querySelectorAll('*')].flatMap((element) => [
          element.ariaLabel ?? '',
          ...[...element.childNodes].map((node) => node.nodeValue ?? ''),
        ]),
      );
      expect(texts).toContain('Ж');
      // Initials are not words.
      expect(
        texts.filter((text) => /[a-z]{2}|%/i.test(text) && text !== 'AAA'),
        screen,
      ).toEqual([]);
    });
  });
});

test('Tab leads through every screen and out, and shows where it is', async ({ arcade, page }) => {
  await arcade.open({ props: ONE_LIFE });
  await tour(arcade, async (screen) => {
    await arcade.root.focus();
    const stops = await arcade.root.locator('button:not([tabindex="-1"])').all();
    for (const stop of stops) {
      await page.keyboard.press('Tab');
      const seen = await stop.evaluate(
        (it) =>
          it === document.activeElement && [it, it.parentElement].map((each) => getComputedStyle(each).outlineStyle),
      );
      expect(seen, screen).toContain('solid');
    }
    await page.keyboard.press('Tab');
    await expect(page.getByRole('button', { name: 'Host clicks' }), screen).toBeFocused();
    await arcade.root.focus();
    if (screen === 'game') await page.keyboard.press('p');
  });
});

test('the live region tells of the start, a lost life and the end, each once', async ({ arcade, page }) => {
  await arcade.open({ props: { ...QUICK, lives: 2 } });
  await arcade.root.getByRole('status').evaluate((status) => {
    window.said = [];
    const listen = () => status.textContent && said.push(status.textContent);
    new MutationObserver(listen).observe(status, { subtree: true, childList: true, characterData: true });
  });
  await arcade.advance(600);
  await arcade.start();
  await page.keyboard.press('p');
  await page.keyboard.press('p');
  await untilScreen(arcade, 'playAgain');
  expect(await page.evaluate(() => said)).toEqual([
    'Game started. Lives: 2.',
    'Paused',
    'Life lost. Lives left: 1.',
    'Game over. Score: 0.',
  ]);
});

test('attract mode can be paused by its button or by P', async ({ arcade, page }) => {
  await arcade.open({ props: QUICK });
  const frame = await arcade.frame();
  await arcade.button('Pause the demo').click();
  await arcade.advance(3000);
  await showing(arcade, 'demo');
  await page.keyboard.press('p');
  await arcade.advance(5);
  expect(await arcade.frame()).toBe(frame + 5);
});

test('under reduced motion attract mode stands still on a picture, and a game still plays', async ({
  arcade,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await arcade.open({ props: QUICK });
  const frame = await arcade.frame();
  await arcade.root.hover();
  await arcade.advance(100);
  expect(await arcade.frame()).toBe(frame);
  const lit = await arcade.root.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, index) => index % 4 === 1 && value > 128).length;
  });
  expect(lit).toBeGreaterThan(1000);

  await arcade.start();
  await page.keyboard.press('p');
  await arcade.button('Quit').click();
  await expect(arcade.button('Resume the demo')).toBeVisible();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(arcade.button('Pause the demo')).toBeVisible();
});

/** WCAG 2.3.1 allows a quarter of a 341 × 256 patch of a 1024 × 768 screen to flash more than three times a second. */
const MAY_FLASH = (341 * 256) / 4 / (1024 * 768);

const SIGHTS = [['classic', 'canvas'], ...['classic', 'crt', '3d'].map((look) => [look, 'auto'])];

for (const [game, look, renderer] of ['invaders', 'asteroids'].flatMap((game) =>
  SIGHTS.map((sight) => [game, ...sight]),
)) {
  const name = renderer === 'auto' ? `in ${look}` : 'on the 2D canvas';
  test(`${game} ${name} flashes within WCAG 2.3.1, were it to fill the screen`, { tag: '@slow' }, async ({
    arcade,
    page,
  }) => {
    // Every frame is read back, which software WebGL is slow at.
    test.slow();
    await page.addInitScript(installGpu);
    await arcade.open({ props: { ...ONE_LIFE, game, look, renderer, wave: 6, style: { width: 224 } } });
    if (renderer === 'auto') await page.waitForFunction((look) => gpu.look === look, look);
    // From the first frame, since the camera of 3d sweeps in.
    await arcade.root.press('Enter');
    await page.keyboard.down('Space');
    if (game === 'asteroids') for (const key of ['ArrowUp', 'ArrowLeft']) await page.keyboard.down(key);
    const worst = await arcade.root.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      const linear = Float32Array.from({ length: 256 }, (_, value) => (value / 255) ** 2.2);
      const levels = new Float32Array(width * height);
      const ways = new Int8Array(levels.length);
      // A flash is two opposite changes of a tenth. These are the changes of the last second, and their count.
      const second: number[][] = [];
      const changes = new Uint8Array(levels.length);
      let worst = 0;
      for (let frame = 0, over = 0; frame < 3000 && over < 60; frame++) {
        if (host.handle.phase === 'gameOver') over++;
        // The picture is drawn at once. Waiting would only let the browser paint it too.
        void host.advance();
        // Over black, so that a faint glow counts as faint.
        copy.fillRect(0, 0, width, height);
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, width, height);
        const changed = [];
        let flashing = 0;
        for (let dot = 0; dot < levels.length; dot++) {
          const level =
            0.21 * linear[data[4 * dot]] + 0.72 * linear[data[4 * dot + 1]] + 0.07 * linear[data[4 * dot + 2]];
          const by = level - levels[dot];
          if (by * ways[dot] > 0) levels[dot] = level;
          else if (Math.abs(by) >= 0.1) {
            levels[dot] = level;
            ways[dot] = Math.sign(by);
            changes[dot]++;
            changed.push(dot);
          }
          if (changes[dot] > 6) flashing++;
        }
        if (second.push(changed) === 60) for (const dot of second.shift()) changes[dot]--;
        worst = Math.max(worst, flashing / levels.length);
      }
      return worst;
    });
    expect(await arcade.phase(), 'the explosion was measured too').toBe('gameOver');
    test.info().annotations.push({ type: 'flashing', description: `${(100 * worst).toFixed(2)}%` });
    expect(worst).toBeGreaterThan(0);
    expect(worst).toBeLessThan(MAY_FLASH);
  });
}
