import { type ArcadePage, expect, test } from './fixture.ts';
import { installGpu } from './gpu.ts';
import type { Box } from './pixels.ts';
import { gap, type Point, Snapshot } from './snapshot.ts';

const LOOKS = ['classic', 'crt', '3d'];
const PAPER = [7, 8, 13];
const INKS = {
  white: [244, 246, 255],
  green: [61, 252, 122],
  red: [255, 77, 94],
  blue: [79, 210, 255],
  amber: [255, 199, 64],
};

/** Each game's box, and the colour of some of its flyers, by kind and index: under the film, and in their own inks. */
const GAMES = {
  invaders: {
    size: [336, 384],
    field: 224,
    flyers: [
      ['invader', 0, 'white', 'blue'],
      ['invader', 54, 'white', 'red'],
      ['shield', 1, 'green', 'green'],
      ['player', 0, 'green', 'green'],
    ],
  },
  asteroids: {
    size: [512, 384],
    field: 1024,
    flyers: [
      ['asteroid', 0, 'white', 'amber'],
      ['player', 0, 'white', 'blue'],
    ],
  },
  bricks: {
    size: [336, 384],
    field: 224,
    flyers: [
      ['brick', 3, 'red', 'red'],
      ['brick', 17, 'amber', 'amber'],
      ['brick', 29, 'green', 'green'],
      ['brick', 44, 'blue', 'blue'],
      ['player', 0, 'blue', 'blue'],
    ],
  },
} as const;

const BARE = '@layer bare { .tca-overlay, .tca-stage::after { opacity: 0 !important } }';
const SMALL = 'main { width: 224px }';

test.beforeEach(({ page }) => page.addInitScript(installGpu));

/** Renders a game with these props, and waits until it is drawn as they ask. */
async function show(arcade: ArcadePage, { game = 'invaders', look = 'classic', renderer = 'auto', ...rest }) {
  await arcade.page.evaluate(
    async ({ game, ...props }) => host.render({ props: { ...props, game: (await host.bricks())[game] ?? game } }),
    { game, look, renderer, seed: 0, lives: 9, settings: { sound: false }, ...rest },
  );
  await expect(arcade.root).toHaveAttribute('data-renderer', renderer === 'auto' ? 'webgl' : 'canvas');
  if (renderer !== 'auto') return;
  // On the way to 3d, the 2D canvas may stand in again.
  await arcade.page.waitForFunction(
    (look) => gpu.look === look && document.querySelector('[data-renderer=webgl]'),
    look,
  );
}

/** Plays until the player is up, in one stride. */
async function begin(arcade: ArcadePage, css: string, props = {}) {
  await arcade.visit({ props: null, css });
  await show(arcade, props);
  await arcade.root.press('Enter');
  await arcade.advance(150);
  await expect(arcade.root).toHaveAttribute('data-phase', 'playing');
}

function game({ page }: ArcadePage) {
  return page.evaluate(() => {
    const { frame, hud, flyers } = host.handle.session;
    return { frame, hud, flyers: flyers() };
  });
}

/** Where the curve of the tube puts a point. */
function bend([x, y]: Point, { width, height }: Snapshot): Point {
  const [across, down] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
  return [
    Math.floor((width / 2) * (1 + across / (1 + 0.035 * down ** 2))),
    Math.floor((height / 2) * (1 + down / (1 + 0.035 * across ** 2))),
  ];
}

function onScreen({ x, y, width, height }: Box, shot: Snapshot, look: string, field = 224): Box {
  const zoom = shot.width / field;
  const [left, top] = look === 'crt' ? bend([x * zoom, y * zoom], shot) : [x * zoom, y * zoom];
  return { x: left, y: top, width: width * zoom, height: height * zoom };
}

/** The share of these points that have something bright within `reach` of them. */
function shareLit(points: Point[], shot: Snapshot, reach: number): number {
  const size = 2 * reach + 1;
  const near = ([x, y]: Point) => shot.lit(110, { x: x - reach, y: y - reach, width: size, height: size }).length > 0;
  return points.filter(near).length / points.length;
}

for (const [id, { size, field, flyers }] of Object.entries(GAMES)) {
  test(`each look of ${id} has every flyer in its place and colour, the right way up`, async ({ arcade }) => {
    const props = { game: id, wave: id === 'asteroids' ? 3 : 1 };
    const box = `main > [data-phase] { width: ${size[0]}px; height: ${size[1]}px }`;
    await begin(arcade, box + BARE, { ...props, renderer: 'canvas' });
    await arcade.hold('ArrowLeft', 12);
    // The 2D canvas shares no drawing code with the looks, so it is what they are held to.
    const plain = await Snapshot.take(arcade);
    const drawn = plain.lit(200);
    expect(drawn.length).toBeGreaterThan(500);

    for (const look of LOOKS) {
      await show(arcade, { ...props, look });
      const shot = await Snapshot.take(arcade);
      // In 3d a rock is a solid of its own shape, and the rest is within a pixel, so that aiming is the same.
      const rocks =
        look === '3d' ? (await arcade.flyers('asteroid')).map((rock) => onScreen(rock, shot, look, field)) : [];
      // The field wraps.
      const apart = (by: number, size: number) => by - size * Math.round(by / size);
      const offRocks = ([x, y]: Point) =>
        !rocks.some(
          (rock) =>
            Math.hypot(
              apart(x - rock.x - rock.width / 2, shot.width),
              apart(y - rock.y - rock.height / 2, shot.height),
            ) <
            0.75 * rock.width,
        );
      const found =
        look === 'crt'
          ? shareLit(
              drawn.map((point) => bend(point, shot)),
              shot,
              1,
            )
          : shareLit(drawn.filter(offRocks), shot, look === '3d' ? 1 : 0);
      expect(found, `what ${look} shows of the picture`).toBeGreaterThan(0.99);
      // Even a faint ghost counts, except in 3d, which has stars.
      const belongs = shareLit(shot.lit(look === '3d' ? 200 : 60), plain, look === 'classic' ? 1 : 16);
      expect(belongs, `what ${look} shows that is in the picture`).toBeGreaterThan(0.98);

      const whole = rocks.filter(
        ({ x, y, width, height }) => x > 0 && y > 0 && x + width < shot.width && y + height < shot.height,
      );
      if (look === '3d' && id === 'asteroids') expect(whole.length).toBeGreaterThan(2);
      for (const rock of whole) {
        const stone = shot.points(rock).filter((point) => shot.at(point)[0] > shot.at(point)[2]);
        const middle = [0, 1].map((axis) => stone.reduce((sum, point) => sum + point[axis], 0) / stone.length);
        expect(stone.length / rock.width / rock.height, 'how much of its box a rock fills').toBeGreaterThan(0.55);
        expect(gap(middle, [rock.x + rock.width / 2, rock.y + rock.height / 2])).toBeLessThan(rock.width / 8);
      }

      for (const [kind, index, filmed, own] of flyers) {
        const flyer = onScreen((await arcade.flyers(kind))[index], shot, look, field);
        expect(shot.inkIn(flyer, INKS, PAPER), `${kind} ${index} in ${look}`).toBe(look === '3d' ? own : filmed);
      }
    }
  });

  test(`a late wave of ${id} takes at most 3 draw calls in classic, and 12 in the other looks`, async ({
    arcade,
    page,
  }) => {
    const props = { game: id, wave: 8, lives: 99 };
    await begin(arcade, SMALL, props);
    await page.keyboard.down('Space');
    await page.keyboard.down('ArrowRight');
    for (const look of LOOKS) {
      await show(arcade, { ...props, look });
      const calls = await page.evaluate(async () => {
        const calls = [];
        for (let picture = 0; picture < 12; picture++) {
          const before = host.counts.drawCalls;
          await host.advance(15);
          calls.push(host.counts.drawCalls - before);
        }
        return calls;
      });
      expect(Math.min(...calls), look).toBeGreaterThan(0);
      expect(Math.max(...calls), look).toBeLessThanOrEqual(look === 'classic' ? 3 : 12);
    }
  });
}

test('a look is fetched when first asked for, and a switch keeps the game, paused or not', async ({ arcade, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/(?<=\/)(crt|solid)(?=-)/g) ?? [])));
  await begin(arcade, SMALL);
  const before = await game(arcade);
  expect(fetched).toEqual([]);

  await show(arcade, { look: 'crt' });
  expect([fetched, await arcade.phase(), await game(arcade)]).toEqual([['crt'], 'playing', before]);
  await page.keyboard.press('p');
  await show(arcade, { look: '3d' });
  expect([fetched, await arcade.phase(), await game(arcade)]).toEqual([['crt', 'solid'], 'paused', before]);
  await page.keyboard.press('p');
  await arcade.advance(10);
  expect(await arcade.frame()).toBe(before.frame + 10);
});

test('a look that arrives after the visitor has moved on is not worn', async ({ arcade, page }) => {
  const { promise: released, resolve: release } = deferred();
  await page.route('**/crt-*', (route) => released.then(() => route.continue()));
  await begin(arcade, SMALL);
  const request = page.waitForRequest('**/crt-*');
  await arcade.render({ props: { look: 'crt', lives: 9 } });
  await request;
  await show(arcade, { look: '3d' });
  release();
  await page.evaluate((url) => import(url).then(() => host.advance()), (await request).url());
  expect(await page.evaluate(() => gpu.look)).toBe('3d');
});

test('switching looks leaks nothing on the GPU', async ({ arcade, page }) => {
  // Bricks has both sprites and outlines, and here some debris too, so every layer is drawn.
  // The context that is made for 3d serves every look.
  await begin(arcade, SMALL, { game: 'bricks', look: '3d' });
  await show(arcade, { game: 'bricks' });
  const before = await page.evaluate(() => gpu.alive);
  expect(before.Program).toBe(2);
  for (const look of ['crt', '3d', 'crt', 'classic', '3d', 'classic']) {
    await show(arcade, { game: 'bricks', look });
    const { hud } = await game(arcade);
    if (look === '3d')
      await arcade.until(new Function('session', `return session.hud.score > ${hud.score}`), { step: 15 });
  }
  expect(await page.evaluate(() => gpu.alive)).toEqual(before);
});

test('only 3d pays for depth and smoothing, and the context that it outgrows is given back', async ({
  arcade,
  page,
}) => {
  const context = () =>
    arcade.root.locator('canvas').evaluate((canvas) => canvas.getContext('webgl2').getContextAttributes());
  await begin(arcade, SMALL);
  expect(await context()).toMatchObject({ depth: false, antialias: false });
  await show(arcade, { look: '3d' });
  expect(await context()).toMatchObject({ depth: true, antialias: true });
  await expect.poll(() => page.evaluate(() => host.open().webgl)).toBe(1);
});

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
] as const) {
  test(`with motion set to ${reducedMotion}, 3d ${moves ? 'has' : 'has no'} shake, debris ${moves ? 'and' : 'or'} drifting stars`, async ({
    arcade,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await begin(arcade, `main { width: 448px } ${BARE}`, { look: '3d' });
    const sky = async () => (await Snapshot.take(arcade)).rows({ x: 0, y: 0, width: 448, height: 40 });
    const [skyBefore, calls] = [await sky(), await page.evaluate(() => gpu.calls)];
    await arcade.hold('ArrowRight', 44);
    await page.keyboard.down('Space');
    await arcade.until((session) => session.hud.score > 0, { step: 12 });
    await arcade.advance(2);
    const glows = moves || (await arcade.flyers('playerShot')).length > 0 ? 1 : 0;
    expect({
      shake: await page.evaluate(() => gpu.shaken),
      // A shot's glow is a layer too.
      debris: (await page.evaluate(() => gpu.calls)) > calls + glows,
      shifted: await page.evaluate(() => gpu.shifted),
      drift: gap(await sky(), skyBefore) > 0,
    }).toEqual({ shake: moves, debris: moves, shifted: false, drift: moves });
  });
}

test.describe('the scanlines of crt', () => {
  const BRIGHT = `${BARE} main { --arcade-accent-3: #fff }`;

  /** Down the empty left edge of the field: how much a row differs from the next, and from the one `pitch` below. */
  async function ripple(arcade: ArcadePage, pitch: number) {
    const shot = await Snapshot.take(arcade);
    const [y, height] = [Math.round(0.1 * shot.height), Math.round(0.55 * shot.height)];
    const rows = shot.rows({ x: Math.round(0.02 * shot.width), y, width: 8, height });
    return { depth: gap(rows.slice(1), rows), beat: gap(rows.slice(pitch), rows) };
  }

  for (const [width, deviceScaleFactor, pitch] of [
    [333, 1, 2],
    [395, 1.25, 2],
    [301, 2, 3],
  ]) {
    test.describe(() => {
      test.use({ deviceScaleFactor });
      test(`are even, with no moiré, ${width} pixels wide at a density of ${deviceScaleFactor}`, async ({ arcade }) => {
        await begin(arcade, `main { width: ${width}px } ${BRIGHT}`, { look: 'crt' });
        const { depth, beat } = await ripple(arcade, pitch);
        expect(depth).toBeGreaterThan(3);
        expect(beat).toBeLessThan(1.5);
      });
    });
  }

  test('make no moiré when a slow device has the resolution stepped down, at the same speed', async ({
    arcade,
    page,
  }) => {
    await arcade.visit({ props: null, realClock: true, css: `main { width: 224px } ${BRIGHT}` });
    await page.evaluate(() => {
      const waiting = new Map();
      let [ids, now] = [0, 0];
      window.requestAnimationFrame = (callback) => waiting.set(++ids, callback) && ids;
      window.cancelAnimationFrame = (id) => waiting.delete(id);
      window.refresh = (ms) => {
        now += ms;
        for (const [id, callback] of [...waiting]) waiting.delete(id) && callback(now);
      };
      host.render({ props: { game: 'invaders', seed: 0, look: 'crt', settings: { sound: false } } });
    });
    await expect.poll(() => page.evaluate(() => gpu.look)).toBe('crt');
    await arcade.root.press('Enter');
    await page.evaluate(() => {
      for (let picture = 0; picture < 21; picture++) refresh(100);
    });
    expect(await arcade.frame()).toBe(121);
    await expect(arcade.root.locator('canvas')).toHaveJSProperty('width', 168);
    expect((await ripple(arcade, 1)).depth).toBeLessThan(1.5);
  });
});

test.describe('a theme', () => {
  const CREAM = [246, 241, 228];
  const LIGHT = {
    ink: [29, 34, 51],
    'accent-1': [10, 122, 61],
    'accent-2': [200, 30, 60],
    'accent-3': [20, 80, 200],
    'accent-4': [130, 100, 0],
  };
  const properties = Object.entries(LIGHT).map(([name, rgb]) => `--arcade-${name}: rgb(${rgb});`);
  const THEME = `main { ${properties.join('')} --arcade-background: rgb(${CREAM}); --arcade-font: serif }`;
  const SIZE = 'main { width: 448px }';

  async function inksOf(arcade: ArcadePage, look: string, inks, paper) {
    const shot = await Snapshot.take(arcade);
    const flyers = [(await arcade.flyers('invader'))[54], (await arcade.flyers('shield'))[1]];
    return flyers.map((flyer) =>
      shot[look === '3d' ? 'inkOfSolid' : 'inkIn'](onScreen(flyer, shot, look), inks, paper),
    );
  }

  for (const [look, renderer] of [...LOOKS.map((look) => [look, 'auto']), ['classic', 'canvas']]) {
    const name = renderer === 'auto' ? look : 'the 2D canvas';
    // In 3d the ground is behind the lower half.
    const empty: Point = look === '3d' ? [30, 150] : [224, 330];
    const expected = [look === '3d' ? 'accent-2' : 'ink', 'accent-1'];

    test(`colours ${name} and the overlay as it changes, and can leave the background clear`, async ({
      arcade,
      page,
    }) => {
      // As many a theme switch does, it turns transitions off.
      const sheet = `${SIZE} ${THEME} * { transition: none !important }`;
      await begin(arcade, SIZE, { look, renderer });
      await arcade.render({ css: sheet });
      await expect.poll(() => inksOf(arcade, look, { ...INKS, ...LIGHT }, CREAM)).toEqual(expected);
      const score = arcade.root.locator('.tca-scores dd').first();
      await expect(score).toHaveCSS('color', 'rgb(29, 34, 51)');
      await expect(score).toHaveCSS('font-family', /^serif/);

      // Nothing of the bright inks may glow on, although no frame has passed.
      const shot = await Snapshot.take(arcade);
      expect(shot.points().filter((point) => shot.at(point)[1] > CREAM[1])).toHaveLength(0);
      expect(gap(shot.at(empty), CREAM)).toBeLessThan(24);

      await page.addStyleTag({
        content: 'body { background: #fd0 } main { --arcade-background: transparent !important }',
      });
      expect(gap((await Snapshot.take(arcade)).at(empty), [255, 221, 0])).toBeLessThan(24);
      expect(await inksOf(arcade, look, LIGHT, [255, 221, 0])).toEqual(expected);
    });
  }
});

test.describe('the same game goes on on the 2D canvas', () => {
  async function expectFallback(arcade: ArcadePage, before) {
    await expect(arcade.root).toHaveAttribute('data-renderer', 'canvas');
    expect(await game(arcade)).toEqual(before);
    await arcade.hold('ArrowRight', 10);
    const [cannon] = await arcade.flyers('player');
    expect(cannon.x).toBe(before.flyers.find(({ kind }) => kind === 'player').x + 10);
    expect((await arcade.pixels(cannon)).colour).toBe('green');
    expect(await arcade.calls('onError')).toEqual([]);
  }

  test('when there is no WebGL', async ({ arcade, page }) => {
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (type, options) {
        return type === '2d' ? getContext.call(this, type, options) : null;
      };
    });
    await arcade.open({ props: { look: '3d' }, css: SMALL }, 'canvas');
    await arcade.start();
    await expectFallback(arcade, await game(arcade));
  });

  const lose = (arcade: ArcadePage) =>
    arcade.root.locator('canvas').evaluate((canvas) => {
      window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      loser.loseContext();
    });

  test('when the context is lost offline, and goes back to its look each time that it is restored', async ({
    arcade,
    context,
    page,
  }) => {
    await begin(arcade, SMALL, { look: 'crt' });
    await context.setOffline(true);
    for (let loss = 0; loss < 2; loss++) {
      await arcade.advance();
      const before = await game(arcade);
      await lose(arcade);
      await expectFallback(arcade, before);
      await page.evaluate(() => {
        gpu.calls = 0;
        loser.restoreContext();
      });
      await expect(arcade.root).toHaveAttribute('data-renderer', 'webgl');
      await page.waitForFunction(() => gpu.calls > 0 && gpu.look === 'crt');
      await expect(arcade.root.locator('canvas')).toHaveCount(1);
    }
  });

  test('while three is slow to download, and three takes over in mid-game', async ({ arcade, page }) => {
    const { promise: released, resolve: release } = deferred();
    await page.route('**/webgl-*', (route) => released.then(() => route.continue()));
    await arcade.open({ css: SMALL }, 'canvas');
    await arcade.start();
    await expectFallback(arcade, await game(arcade));
    const before = await game(arcade);
    release();
    await expect(arcade.root).toHaveAttribute('data-renderer', 'webgl');
    expect(await game(arcade)).toEqual(before);
    expect((await arcade.pixels((await arcade.flyers('player'))[0])).colour).toBe('green');
  });

  test("when the device cannot compile a look's shaders", async ({ arcade, page, complaints }) => {
    await begin(arcade, SMALL);
    const before = await game(arcade);
    await page.evaluate(() => {
      const { shaderSource } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.shaderSource = function (shader) {
        shaderSource.call(this, shader, 'nonsense');
      };
    });
    await arcade.render({ props: { look: '3d', lives: 9 } });
    await expectFallback(arcade, before);
    forgive(complaints, /^WebGL: INVALID_OPERATION/);
  });

  test('when three fails to load after the game has begun', async ({ arcade, page, complaints }) => {
    const { promise: released, resolve: release } = deferred();
    await page.route('**/webgl-*', (route) => released.then(() => route.abort()));
    await arcade.visit({ css: SMALL });
    await expect(arcade.root).toHaveAttribute('data-phase', 'attract');
    await arcade.start();
    const before = await game(arcade);
    release();
    await expectFallback(arcade, before);
    forgive(complaints, /^Failed to load resource/);
  });
});

test('a look that fails to load leaves the game in classic', async ({ arcade, page, complaints }) => {
  await page.route('**/solid-*', (route) => route.abort());
  await begin(arcade, SMALL, { look: 'crt' });
  await arcade.render({ props: { look: '3d', lives: 9 } });
  await page.waitForFunction(() => gpu.look === 'classic');
  expect((await arcade.pixels((await arcade.flyers('invader'))[0])).colour).toBe('white');
  forgive(complaints, /^Failed to load resource/);
});

function deferred() {
  let resolve: () => void;
  const promise = new Promise<void>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

function forgive(complaints: string[], expected: RegExp) {
  complaints.splice(0, complaints.length, ...complaints.filter((complaint) => !expected.test(complaint)));
}
