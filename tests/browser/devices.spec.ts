// Browsers and devices that are not at hand, each stood in for by Chromium with one thing changed.
import { expect } from './fixture.ts';
import { Pad } from './hands.ts';
import { QUICK, tour } from './screens.ts';
import { arcadeWith, test } from './site.ts';

const SMALL = { style: { width: 224 } };

test('play and initials are an application, and every button has a tabindex for Safari', async ({ arcade }) => {
  await arcade.open({ props: { ...QUICK, lives: 1 } });
  await tour(arcade, async (screen) => {
    const takesKeys = ['game', 'gameOver', 'playAgain', 'initials'].includes(screen);
    await expect(arcade.root, screen).toHaveRole(takesKeys ? 'application' : 'region');
    await expect(arcade.root.locator('button:not([tabindex])'), screen).toHaveCount(0);
  });
});

test("where a canvas reads back noise, or there is no OffscreenCanvas, the colours are the theme's", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    window.OffscreenCanvas = undefined;
    CanvasRenderingContext2D.prototype.getImageData = () =>
      new ImageData(crypto.getRandomValues(new Uint8ClampedArray(4)), 1);
    const { fill } = CanvasRenderingContext2D.prototype;
    window.inks = new Set();
    CanvasRenderingContext2D.prototype.fill = function (...args) {
      inks.add(this.fillStyle);
      fill.apply(this, args);
    };
  });
  // The second is sRGB's pure red.
  for (const [ink, drawn] of [
    ['#fedcba', '#fedcba'],
    ['oklch(62.7955% 0.257683 29.2339)', '#ff0000'],
    ['rgb(0 0 255 / 50%)', '#0000ff'],
  ]) {
    await arcade.open({ props: QUICK, css: `main { --arcade-ink: ${ink} }` });
    expect(await page.evaluate(() => [...inks])).toEqual([drawn]);
  }
});

test('a browser that is too old is told so, by the component and the element', async ({ arcade, site, page }) => {
  await page.addInitScript(
    () => delete Document.prototype.adoptedStyleSheets && delete ShadowRoot.prototype.adoptedStyleSheets,
  );
  const message = /newer browser.*Chrome 111, Firefox 115 or Safari 16.4/;
  await arcade.visit();
  await expect(page.getByRole('alert')).toHaveText(message);
  expect(await page.evaluate(() => host.log.onError.map(String))).toEqual([expect.stringMatching(message)]);
  await site.visit(arcadeWith());
  await expect(page.getByRole('alert')).toHaveText(message);
  await expect(page.getByRole('alert')).toBeVisible();
});

test('the styles use nothing that the oldest browsers lack', async ({ arcade, site }) => {
  const sheetsOf = (root) =>
    root.evaluate((root) =>
      root
        .getRootNode()
        .adoptedStyleSheets.map(({ source }) => source)
        .join(),
    );
  await arcade.open({ props: QUICK });
  const components = await sheetsOf(arcade.root);
  await site.open(arcadeWith());
  for (const css of [components, await sheetsOf(site.root)]) {
    expect(css).toContain('.tca-page');
    // Nesting, and the rest, came after Chrome 111, Firefox 115 or Safari 16.4.
    expect(css.match(/&|:has\(|subgrid|safe center|light-dark\(|\(from /g)).toBeNull();
  }
});

test('with no userActivation it is silent until a key is pressed, and then sounds', async ({ arcade, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.userActivation);
  await arcade.open({ props: { ...SMALL, renderer: 'canvas' } });
  await page.evaluate(() => host.handle.start());
  await arcade.until('playing');
  expect(await page.evaluate(() => host.open().audio)).toBe(0);
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => host.open().sounding)).toBe(1);
});

test('where the GPU prefers it, flat varyings come from the first vertex', async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    const extension = {
      FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d,
      provokingVertexWEBGL: (mode) => (window.convention = mode),
    };
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'WEBGL_provoking_vertex' ? extension : getExtension.call(this, name);
    };
  });
  await arcade.open({ props: SMALL });
  expect(await page.evaluate(() => window.convention)).toBe(0x8e4d);
});

test("three's ColorManagement stays as the host has it", async ({ arcade, page }) => {
  for (const enabled of [false, true]) {
    await arcade.visit({ props: null });
    const colours = await page.evaluateHandle(() => host.colourManagement());
    await colours.evaluate((colours, enabled) => Object.assign(colours, { enabled }) && 0, enabled);
    await arcade.render({ props: SMALL });
    await expect(arcade.root).toHaveAttribute('data-renderer', 'webgl');
    expect(await colours.evaluate(({ enabled }) => enabled)).toBe(enabled);
  }
});

test.describe('on a tablet with a keyboard', () => {
  test.use({ viewport: { width: 400, height: 700 }, hasTouch: true, isMobile: true });

  test('the touch controls go when keys or a pad take over, and come back for a finger', async ({ arcade, page }) => {
    const pad = await Pad.on(page);
    await arcade.open({ props: { renderer: 'canvas', style: { width: 350, height: 400 } } });
    const field = arcade.root.locator('canvas');
    const controls = arcade.root.locator('[data-part=touch]');
    const whole = await field.boundingBox();
    await pad.plug();
    for (const takeOver of [() => arcade.hold('ArrowRight'), () => pad.press('Right')]) {
      await arcade.root.tap();
      await expect(controls).toBeVisible();
      expect((await field.boundingBox()).height).toBeLessThan(whole.height);
      await takeOver();
      await expect(controls).toHaveCount(0);
      expect(await field.boundingBox()).toEqual(whole);
    }
    await page.keyboard.press('p');
    await page.keyboard.press('p');
    await arcade.painted();
    await expect(controls).toHaveCount(0);
  });
});
