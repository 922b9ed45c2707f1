import { type ArcadePage, expect, test } from './fixture.ts';

const CANVAS = { renderer: 'canvas' };
const ASPECT = 224 / 256;
/** 85% of the viewport's height. */
const TALLEST = 612;
const wide = (width: number) => [width, width / ASPECT];
const FULL = [TALLEST * ASPECT, TALLEST];
const TAILWIND = '@layer theme, base, components, utilities; @layer base { * { margin: 0; box-sizing: border-box } }';

/** The host's CSS, and the size that the box should then have. */
const LAYOUTS: Record<string, [css: string, size: number[], style?: object]> = {
  'a narrow block': ['main { width: 280px }', wide(280)],
  'a wide block': ['', FULL],
  'a flex row': ['main { display: flex; width: 280px }', wide(280)],
  'a flex row beside something tall': [
    'main { display: flex; width: 280px } main::after { content: ""; height: 900px }',
    wide(280),
  ],
  'a flex item': ['#app { display: flex }', FULL],
  'a flex column': ['main { display: flex; flex-direction: column; align-items: center; width: 280px }', wide(280)],
  'a short flex column': ['main { display: flex; flex-direction: column; width: 280px; height: 200px }', [280, 200]],
  'a grid cell': ['main { display: grid; grid-template-columns: 1fr 1fr; width: 560px }', wide(280)],
  'a centring grid': ['main { display: grid; place-items: center }', FULL],
  'an inline block': ['main { display: inline-block }', FULL],
  'an inline block with little room': ['#app { width: 280px } main { display: inline-block }', wide(280)],
  'a float': ['main { float: right }', FULL],
  'a table cell': ['#app { display: table } main { display: table-cell; width: 280px }', wide(280)],
  'an absolute parent': ['main { position: absolute }', FULL],
  'a scaled parent': ['main { width: 280px; transform: scale(0.5) rotate(10deg) }', wide(280)],
  'right-to-left text': ['html { direction: rtl } main { width: 280px }', wide(280)],
  'vertical text': ['html { writing-mode: vertical-rl }', FULL],
  'a width by class': ['.game { width: 280px }', wide(280)],
  'a height by class': ['.game { height: 200px }', [FULL[0], 200]],
  'a height by class, with the width left to follow': ['.game { width: auto; height: 320px }', wide(280)],
  'both by class': ['.game { width: 600px; height: 200px }', [600, 200]],
  'a limit by class': ['.game { max-width: 280px }', wide(280)],
  'a class that fills its parent': [
    'main { position: relative; height: 300px } .game { position: absolute; inset: 0; width: 100%; height: 100% }',
    [640, 300],
  ],
  'a layered utility': [`${TAILWIND} @layer utilities { .game { width: 300px; height: 200px } }`, [300, 200]],
  'a width by style': ['', wide(280), { width: 280 }],
  'both by style': ['', [200, 400], { width: 200, height: 400 }],
};

/** The box's size, and the canvas's on the page and in pixels of its own. */
function measure(arcade: ArcadePage) {
  return arcade.root.evaluate((root: HTMLElement) => {
    const canvas = root.querySelector('canvas');
    return [
      root.offsetWidth,
      root.offsetHeight,
      canvas?.offsetWidth,
      canvas?.offsetHeight,
      canvas?.width,
      canvas?.height,
    ];
  });
}

function expected([width, height]: number[]) {
  const field = wide(Math.min(width, height * ASPECT));
  return [width, height, ...field, ...field].map((length) => expect.closeTo(length, -0.3));
}

test('the box has the right size in any layout, with the field letterboxed inside', async ({ arcade }) => {
  await arcade.open({ props: CANVAS });
  for (const [name, [css, size, style]] of Object.entries(LAYOUTS)) {
    await arcade.render({ css, props: { ...CANVAS, className: 'game', style } });
    await arcade.drawn();
    expect.soft(await measure(arcade), name).toEqual(expected(size));
  }
});

const HIDING = {
  'is hidden': 'main { display: none }',
  'has no size': 'main { width: 0; height: 0; overflow: hidden }',
  'is a panel scrolled elsewhere':
    'main { width: 280px; height: 330px; overflow: auto } main::before { content: ""; display: block; height: 2000px }',
};

for (const [hidden, css] of Object.entries(HIDING)) {
  test(`in a parent that ${hidden}, it is drawn once shown, and again after hiding`, async ({ arcade }) => {
    await arcade.visit({ props: CANVAS, css });
    await expect(arcade.root).toHaveAttribute('data-phase', 'attract');
    for (let showing = 0; showing < 2; showing++) {
      await arcade.render({ css });
      await arcade.painted();
      await arcade.render({ css: 'main { width: 280px }' });
      await arcade.drawn();
      expect(await measure(arcade)).toEqual(expected(wide(280)));
      expect((await arcade.pixels({ x: 0, y: 100, width: 224, height: 40 })).colour).toBe('white');
    }
  });
}

for (const renderer of ['canvas', 'auto']) {
  test(`with the renderer on ${renderer}, zooming a paused game redraws it pixel for pixel`, async ({
    arcade,
    page,
  }) => {
    await arcade.open({ props: { renderer, style: { width: 251 } } });
    await arcade.start();
    await arcade.render({ props: { renderer, style: { width: 251 }, screens: { pause: null } } });
    await page.keyboard.press('p');
    const devtools = await page.context().newCDPSession(page);
    for (const ratio of [1.25, 1.5, 2.625]) {
      // Zoom narrows the viewport as it raises the ratio.
      const metrics = { width: Math.round(900 / ratio), height: 400, deviceScaleFactor: ratio, mobile: false };
      await devtools.send('Emulation.setDeviceMetricsOverride', metrics);
      await expect.poll(async () => Math.abs((await measure(arcade))[4] - 251 * ratio)).toBeLessThanOrEqual(0.5);
      const { data } = await devtools.send('Page.captureScreenshot');
      const green = await page.evaluate(async (png) => {
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
        return pixels.filter((pixel) => pixel === 0xff7afc3d).length;
      }, data);
      expect(green, `pure green pixels at ${ratio}`).toBeGreaterThan(1000 * ratio ** 2);
    }
    expect(await arcade.phase()).toBe('paused');
  });
}

const LOUD = `
  main :is(button, h2, p, dl, dt, dd, li, table, th, td, kbd, span), main div div, #app h2, .prose p, [type="button"] {
    margin: 7px; padding: 9px; border: 3px solid red; background: pink; color: blue;
    font: italic 22px / 2 serif; text-transform: none; letter-spacing: 3px; box-shadow: 0 0 4px red;
  }
  #app canvas, #app svg { width: 50px; height: auto; border: 2px solid red; }
  path { fill: red; stroke: blue; }
  main div div::before, main :is(h2, li, button)::before, main :is(h2, li, button)::after { content: "»"; background: red; }`;

const THEMES = {
  "Tailwind's reset": `${TAILWIND} @layer base { * { border: 0 solid } svg, canvas { display: block } button { font: inherit } }`,
  'a classic reset': 'div, span, h2, table, canvas { margin: 0; padding: 0; font-size: 100%; background: transparent }',
  'a loud theme': LOUD,
  'a theme in layers': `@layer base, components; @layer components { ${LOUD} }`,
  'inherited text styles':
    'main { font: bold 30px / 3 serif; letter-spacing: 4px; text-indent: 2em; white-space: pre }',
  'right-to-left text': 'main, main * { direction: rtl }',
  'vertical text':
    'main { writing-mode: vertical-rl; width: 640px; height: 320px; display: grid; place-content: center }',
};

test("the game looks the same, to the pixel, whatever the host's styles", async ({ arcade, page }) => {
  await arcade.open({ props: { ...CANVAS, style: { width: 280 } } });
  const look = async (css: string) => {
    await arcade.render({ css });
    return page.screenshot({ clip: { x: 180, y: 0, width: 280, height: 320 } });
  };
  const all = Object.values(THEMES).slice(0, -1).join('\n');
  const compare = async (themes: Record<string, string>) => {
    const plain = await look('');
    for (const [name, css] of Object.entries(themes)) expect.soft((await look(css)).equals(plain), name).toBe(true);
  };
  await compare(THEMES);
  for (const part of ['.tca-prizes', '.tca-controls']) {
    while ((await arcade.root.locator(part).count()) === 0) await arcade.advance(250);
    await compare({ [`every theme on ${part}`]: all });
  }
});

test("the host's own elements look the same once a game has loaded", async ({ arcade, page }) => {
  const before =
    '<section><h2>A</h2><p><button>B</button><canvas></canvas><svg><path/></svg></p><div data-ink="1"></div></section>';
  const styles = () =>
    page.locator('section *').evaluateAll((all) => all.map((element) => [...element.computedStyleMap()].join()));
  await arcade.visit({ props: null, before });
  const alone = await styles();
  await arcade.render({ props: CANVAS });
  await arcade.drawn();
  expect(await styles()).toEqual(alone);
});

test('it is styled in a container that joins the page late, and after the host replaces its sheets', async ({
  arcade,
  page,
}) => {
  await arcade.open({ scene: 'late', props: CANVAS });
  expect(await measure(arcade)).toEqual(expected(FULL));
  await page.evaluate(() => {
    document.adoptedStyleSheets = [];
  });
  await arcade.render({ props: { ...CANVAS, lives: 2 } });
  await arcade.painted();
  expect(await measure(arcade)).toEqual(expected(FULL));
});
