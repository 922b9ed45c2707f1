import type { Page } from '@playwright/test';
import { expect, test } from './fixture.ts';
import { installGpu } from './gpu.ts';
import { boxOf, gap, Snapshot } from './snapshot.ts';

// The host's canvas is 512 × 256, and its camera is 2 units from the origin. See host/room.tsx.
const FIELD = { x: 144, y: 0, width: 224, height: 256 };
const HOSTS_CORNER = { x: 0, y: 0, width: 52, height: 52 };
const THE_REST = { x: 60, y: 0, width: 452, height: 256 };
const PINK = [255, 0, 170];
const LOGO = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="#f0a"/></svg>')}`;

test.beforeEach(async ({ page }) => {
  await page.addInitScript(installGpu);
  await page.goto('/');
  await page.evaluate(() => host.room().then((room) => room.open()));
});

const look = (page: Page) => Snapshot.of(page.locator('aside canvas'));

async function show(page: Page, setup) {
  await page.evaluate((setup) => room.show(setup), setup);
  // Until 3d has come, classic stands in.
  if (setup.viewers?.some(({ look }) => look === '3d'))
    await page.waitForFunction(() => room.draw() ?? gpu.look === '3d');
  return look(page);
}

/** The box around the rack, as the rules have it, in the field's pixels from the field's centre. */
async function rackOf(page: Page) {
  const invaders = await page.evaluate(() => room.session.flyers().filter(({ kind }) => kind === 'invader'));
  const { x, y, width, height } = boxOf(
    invaders.flatMap(({ x, y, width, height }) => [
      [x, y],
      [x + width - 1, y + height - 1],
    ]),
  );
  // The widest invaders are 12 pixels of their 16.
  return { left: x + 2 - 112, top: y - 128, right: x + width - 2 - 112, bottom: y + height - 128 };
}

test("the group shrinks with distance, and follows its parent's transform", async ({ page }) => {
  const { left, top, right, bottom } = await rackOf(page);
  const CASES = [
    [{}, {}, [left, top, right, bottom]],
    [{ position: [0, 0, -2] }, {}, [left / 2, top / 2, right / 2, bottom / 2]],
    [{}, { position: [0.5, 0, 0], scale: 0.5 }, [128 + left / 2, top / 2, 128 + right / 2, bottom / 2]],
    [{}, { rotation: [0, 0, Math.PI / 2] }, [top, -right, bottom, -left]],
  ] as const;
  for (const [props, parent, expected] of CASES) {
    const shot = await show(page, { viewers: [props], parent });
    // Of the game, only the rack is white.
    const { x, y, width, height } = boxOf(
      shot.lit(60, THE_REST).filter((point) => shot.at(point)[2] >= shot.at(point)[1]),
    );
    const seen = [x - 256, y - 128, x + width - 256, y + height - 128];
    expect(gap(seen, expected), JSON.stringify({ props, parent, seen, expected })).toBeLessThanOrEqual(1.5);
  }
});

for (const name of ['classic', '3d']) {
  test(`${name} hides behind a wall, fades in fog, and leaves the host's scene and renderer as they were`, async ({
    page,
  }) => {
    const state = () =>
      page.evaluate(() => {
        const { gl, scene, camera } = room.three;
        const plain = (object) => Object.entries(object).filter(([, value]) => Object(value) !== value);
        const context = gl.getContext();
        return {
          gl: [...plain(gl), gl.outputColorSpace, gl.getClearAlpha(), gl.getRenderTarget(), gl.getPixelRatio()],
          viewport: [...context.getParameter(context.VIEWPORT)],
          scene: [...plain(scene), scene.background.getHex()],
          camera: camera.toJSON(),
        };
      });
    const corner = (shot: Snapshot) => shot.points(HOSTS_CORNER).map((point) => shot.at(point));
    const empty = await show(page, {});
    const before = await state();
    expect([empty.lit(60, HOSTS_CORNER).length > 500, empty.lit(0, THE_REST)]).toEqual([true, []]);

    const viewers = [{ look: name }];
    const plain = await show(page, { viewers });
    expect(await state()).toEqual(before);
    const ball = empty.lit(20, HOSTS_CORNER);
    expect(ball.map((point) => plain.at(point))).toEqual(ball.map((point) => empty.at(point)));

    // The wall covers the left half.
    const halves = (shot: Snapshot) => [144, 256].map((x) => shot.lit(140, { ...FIELD, x, width: 112 }).length);
    const [left, right] = halves(plain);
    expect(left).toBeGreaterThan(1000);
    expect(halves(await show(page, { viewers, wall: 0.1 }))).toEqual([0, right]);
    expect(halves(await show(page, { viewers, wall: -0.1 }))[0]).toBeGreaterThan(0.95 * left);

    // The field is halfway through this fog, and past the end of the next.
    const brightest = (shot: Snapshot) => Math.max(...shot.lit(0, FIELD).map((point) => shot.at(point)[1]), 0);
    expect(brightest(await show(page, { viewers, fog: [1, 3] })) / brightest(plain)).toBeCloseTo(0.5, 1);
    expect(brightest(await show(page, { viewers, fog: [0.5, 1.5] }))).toBe(0);

    const after = await show(page, {});
    expect([corner(after), after.lit(0, THE_REST), await state()]).toEqual([corner(empty), [], before]);
  });
}

test('two viewers of one session both show debris', async ({ page }) => {
  await show(page, { viewers: [-0.5, 0.5].map((x) => ({ look: '3d', position: [x, 0, 0] })) });
  await page.evaluate(() => {
    room.hit();
    for (let frame = 0; frame < 12; frame++) room.session.step(0);
    // Only debris flies in front of the field, so this cuts away all else.
    room.three.camera.far = 1.99;
    room.three.camera.updateProjectionMatrix();
    room.draw();
  });
  const shot = await look(page);
  for (const x of [0, 256]) expect(shot.lit(40, { x, y: 60, width: 256, height: 196 }).length).toBeGreaterThan(8);
});

test('inks and images colour it, and can be taken away again', async ({ page }) => {
  const inked = await show(page, { viewers: [{ inks: ['#f0a'] }] });
  expect(inked.coloured(PINK, FIELD).length).toBeGreaterThan(1000);
  expect(inked.coloured([61, 252, 122], FIELD).length, 'an ink that is left out').toBeGreaterThan(1000);

  await show(page, { viewers: [{ images: { small: LOGO } }] });
  const pink = async () => {
    await page.evaluate(() => room.draw());
    return (await look(page)).coloured(PINK, FIELD, 60).length;
  };
  // Eleven logos of 12 × 12.
  await expect.poll(pink).toBe(11 * 144);
  await show(page, { viewers: [{}] });
  await expect.poll(pink).toBe(0);
});

test('it shows the game of an Arcade that has no renderer', async ({ arcade, page }) => {
  await arcade.render({ props: { renderer: 'none', style: { width: 224 } } });
  await expect(arcade.root).toHaveAttribute('data-phase', 'attract');
  await arcade.start();
  await arcade.hold('ArrowRight', 30);
  await page.evaluate(() => {
    room.session = host.handle.session;
  });
  const shot = await show(page, { viewers: [{}] });
  const [{ x, y, height }] = await arcade.flyers('player');
  expect(boxOf(shot.lit(128, { ...FIELD, y, height }))).toEqual({ x: FIELD.x + x + 2, y, width: 13, height });
  await expect(arcade.root.locator('canvas')).toHaveCount(0);
});

test('a click on the field hits the group once, and one beside it misses', async ({ page }) => {
  await show(page, { viewers: [{}] });
  for (const x of [FIELD.x - 4, 256 + 64]) await page.mouse.click(x, 64);
  expect(await page.evaluate(() => room.clicks)).toEqual([[0.25, 0.25, 0].map((part) => expect.closeTo(part, 2))]);
});

test('a wrong look names the valid ones, and leaves the group empty', async ({ page }) => {
  expect((await show(page, { viewers: [{ look: 'crt' }] })).lit(0, THE_REST)).toEqual([]);
  await expect.poll(() => page.evaluate(() => room.errors)).toEqual(['look must be "classic" or "3d", not "crt".']);
});

test('an Arcade inside a Canvas says what to use instead', async ({ page, complaints }) => {
  await page.evaluate(() => room.misuse());
  await expect.poll(() => page.evaluate(() => room.errors[0])).toMatch(/Use <Flyers> from timecapsule-arcade\/scene/);
  const said = [...complaints.splice(0), ...(await page.evaluate(() => room.errors))];
  expect(said.join('\n')).not.toMatch(/Rect|THREE namespace/);
});

for (const [times, tag] of [
  [4, []],
  [200, '@slow'],
] as const) {
  test(`mounting it ${times} times leaks no geometry, texture or program`, { tag }, async ({ page }) => {
    const held = () =>
      page.evaluate(() => {
        const { memory, programs } = room.three.gl.info;
        return { ...memory, programs: programs.length, gpu: gpu.alive };
      });
    await show(page, {});
    const before = await held();
    await show(page, { viewers: [{ look: '3d' }] });
    expect((await held()).programs).toBeGreaterThan(before.programs);
    await page.evaluate(
      async ([times, small]) => {
        const textures = () => room.three.gl.info.memory.textures;
        for (let time = 0; time < times; time++) {
          room.show({});
          const bare = textures();
          // Each mount compiles its shaders anew, so most take the look that has fewest.
          const images = time % 20 === 1 ? { small } : undefined;
          room.show({ viewers: [{ look: time % 20 === 2 ? '3d' : 'classic', images }] });
          while (images && textures() < bare + 2) room.draw(await new Promise(requestAnimationFrame));
        }
        room.show({});
      },
      [times, LOGO] as const,
    );
    await expect.poll(held).toEqual(before);
  });
}
