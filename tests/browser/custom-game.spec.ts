import { type ArcadePage, expect, test } from './fixture.ts';

const PADDLE = [
  '.####.####################.####.',
  '#####.#..................#.#####',
  '#####.####################.#####',
  '.####.####################.####.',
];
const LOGO = ['.##...###.#...#.####', '#..#.#....##.##.#...', '####.#....#.#.#.###.', '#..#..###.#...#.####'];

type Form = 'an object' | 'a function that imports it';

/** Each call hands `<Arcade>` a new object or function, as a render with an inline prop does. */
async function renderBricks({ page }: ArcadePage, form: Form, props = {}) {
  await page.evaluate(
    async ({ form, props }) => {
      const define = async () => (await host.engine()).defineGame({ ...(await host.bricks()).bricks });
      const game = form === 'an object' ? await define() : () => host.bricks();
      host.render({ props: { game, seed: 0, ...props } });
    },
    { form, props },
  );
}

async function openBricks(arcade: ArcadePage, form: Form, props = {}) {
  // A function cannot tell the shape of its game beforehand, so the host sizes the box.
  await arcade.visit({ props: null, css: 'main > [data-phase] { width: 448px; height: 512px }' });
  await renderBricks(arcade, form, props);
  await arcade.drawn();
}

for (const form of ['an object', 'a function that imports it'] as const) {
  for (const [renderer, drawnWith] of [
    ['auto', 'webgl'],
    ['canvas', 'canvas'],
  ]) {
    test(`Bricks, given as ${form}, plays and is drawn with ${drawnWith}`, async ({ arcade }) => {
      await openBricks(arcade, form, { renderer });
      await expect(arcade.root).toHaveAttribute('data-renderer', drawnWith);
      await expect(arcade.root).toHaveAttribute('data-phase', 'attract');
      await expect(arcade.root.getByRole('heading', { name: 'Bricks' })).toBeVisible();

      await arcade.start();
      const wall = await arcade.flyers('brick');
      expect((await arcade.pixels(wall[0])).colour).toBe('red');
      expect((await arcade.pixels(wall[26])).colour).toBe('green');

      await arcade.hold('ArrowLeft', 40);
      const [paddle] = await arcade.flyers('player');
      expect(paddle.x).toBe(8);
      expect((await arcade.pixels(paddle)).art).toEqual(PADDLE);

      await arcade.hold('Space');
      await arcade.until((session) => session.hud.score > 0);
      await arcade.advance(30);
      const standing = (await arcade.flyers('brick')).map(({ id }) => id);
      const broken = wall.find(({ id }) => !standing.includes(id));
      expect((await arcade.pixels(broken)).colour).toBe('dark');
    });
  }

  test(`a game given as ${form}, new on every render, plays on`, async ({ arcade }) => {
    await openBricks(arcade, form);
    await arcade.start();
    const frame = await arcade.frame();
    for (let render = 0; render < 3; render++) {
      await renderBricks(arcade, form);
      await arcade.painted();
      await arcade.advance(10);
    }
    expect(await arcade.frame()).toBe(frame + 30);
    expect(await arcade.calls('onPhaseChange')).toEqual(['attract', 'respawning', 'playing']);
  });
}

test('Bricks has pause, turns for two and game over with no code of its own', async ({ arcade, page }) => {
  await openBricks(arcade, 'an object', { players: 2, lives: 1, renderer: 'canvas' });
  await arcade.start();
  await page.keyboard.press('p');
  await expect(arcade.root).toHaveAttribute('data-phase', 'paused');
  await page.keyboard.press('p');
  await arcade.until((session) => session.hud.player === 2 && session.phase === 'playing');
  expect(await arcade.flyers('brick')).toHaveLength(52);
  await arcade.until('gameOver');
  const [result, ...others] = await arcade.calls('onGameOver');
  expect([result.game, result.scores.map((score) => score > 0), others]).toEqual(['bricks', [true, true], []]);
});

for (const renderer of ['auto', 'canvas']) {
  test(`a logo flies as the saucer, with the renderer on ${renderer}`, async ({ arcade, page }) => {
    await arcade.visit({ props: null, css: 'main { width: 448px }' });
    await page.evaluate(
      async ({ saucer, renderer }) => {
        const { invaders, reskin } = await host.engine();
        host.render({
          props: { game: reskin(invaders, { id: 'acme', sprites: { saucer } }), seed: 0, lives: 99, renderer },
        });
      },
      { saucer: LOGO, renderer },
    );
    await arcade.drawn();
    await arcade.start();
    await arcade.until((session) => session.flyers().some(({ kind }) => kind === 'saucer'), { step: 60 });
    const [saucer] = await arcade.flyers('saucer');
    expect(await arcade.pixels(saucer)).toMatchObject({ art: LOGO, colour: 'red' });
  });
}

/** Runs in the page: Bricks with a hook that throws while `window.faulty` is set, beside a game that is sound. */
async function renderFaulty({ hook, faulty }) {
  const { defineGame, Flyer, meet } = await host.engine();
  const { bricks, Ball, Paddle } = await host.bricks();
  window.faulty = faulty;
  const trip = (name: string) => {
    if (window.faulty && name === hook) throw new Error(`Trouble in ${hook}`);
  };
  const tripping =
    (name: string, work) =>
    (...args) => {
      trip(name);
      return work(...args);
    };
  class Gremlin extends Flyer {
    update() {
      trip('update');
    }
  }
  const game = defineGame({
    ...bricks,
    coin: tripping('coin', (mix) => [...bricks.coin(mix), new Gremlin()]),
    cycle: [
      ...bricks.cycle,
      Gremlin,
      meet(
        Ball,
        Paddle,
        () => true,
        () => trip('a meeting'),
      ),
    ],
    pace: { ...bricks.pace, extraLives: tripping('pace', bricks.pace.extraLives) },
    rookie: () => tripping('the Driver', bricks.rookie()),
  });
  host.render({
    props: { game, seed: 0, renderer: 'canvas' },
    neighbour: { game: 'invaders', seed: 0, renderer: 'canvas', 'aria-label': 'Neighbour' },
  });
}

const HOOKS = ['update', 'a meeting', 'coin', 'pace', 'the Driver'];
const MOMENTS = {
  'as the demo starts': HOOKS,
  'during the demo': HOOKS.filter((hook) => hook !== 'coin'),
  'in play': HOOKS.filter((hook) => hook !== 'the Driver'),
};

for (const [moment, hooks] of Object.entries(MOMENTS)) {
  for (const hook of hooks) {
    test(`an error in ${hook} ${moment} stops that game and nothing else`, async ({ arcade, page }) => {
      await arcade.visit({ props: null, css: '[data-phase] { width: 280px }' });
      await page.evaluate(renderFaulty, { hook, faulty: moment === 'as the demo starts' });
      if (moment !== 'as the demo starts') await arcade.drawn();
      // The coin is asked for only as a game or a wave starts.
      if (moment === 'in play' && hook !== 'coin') await arcade.start();
      await page.evaluate('window.faulty = true');
      if (moment === 'in play' && hook === 'coin') await arcade.root.press('Enter');
      await arcade.until(() => host.log.onError.length > 0, { limit: 2000 });
      await expect(arcade.root.getByRole('alert')).toContainText(`Trouble in ${hook}`);
      const phases = await arcade.calls('onPhaseChange');

      await page.getByRole('button', { name: 'Host clicks: 0' }).click();
      await expect(page.getByRole('button', { name: 'Host clicks: 1' })).toBeVisible();
      const neighbour = page.getByLabel('Neighbour');
      await expect(neighbour).toHaveAttribute('data-renderer');
      await neighbour.press('Enter');
      await arcade.advance(140);
      await expect(neighbour).toHaveAttribute('data-phase', 'playing');

      await expect(arcade.root.getByRole('alert')).toBeVisible();
      expect(await arcade.calls('onPhaseChange')).toEqual(phases);
      expect(await arcade.calls('onError')).toMatchObject([{ message: `Trouble in ${hook}` }]);
    });
  }
}
