import { type ArcadePage, expect, test } from './fixture.ts';
import { misfits } from './misfits.ts';
import { readPixels } from './pixels.ts';
import { RUNS } from './sample-runs.ts';
import { endGame, showing, untilScreen } from './screens.ts';

// biome-ignore format: a list
const BOXES = [
  [200, 150], [200, 200], [200, 229], [224, 256], [267, 200], [280, 320], [320, 240], [320, 462], [390, 292], [390, 562],
  [448, 256], [536, 612], [667, 255], [800, 238], [816, 612], [1920, 1080],
];

/** A box so small that its longer pages scroll. The choice of games takes a row. */
const isCramped = (width: number, height: number, game?: string) => width * height <= (game ? 200 * 200 : 224 * 256);

/** Stores a full table for each game, with long scores but for the last three, which any game beats. */
function fillTables(tables = ['invaders', 'asteroids'].flatMap((game) => [`${game}/lives-1`, `${game}/lives-1/slow`])) {
  for (const table of tables) {
    for (let rank = 0; rank < 10; rank++) {
      const entry = { version: 1, initials: 'WWW', score: rank < 7 ? 98_760 : 1 };
      localStorage.setItem(`timecapsule-arcade:score:${table}:${rank}`, JSON.stringify(entry));
    }
  }
}

/** Takes the cabinet through every screen by its own events, and stops at each. */
async function walk({ page }: ArcadePage, players: number, look: (screen: string) => Promise<void>) {
  const send = async (name: string, ...events: (string | object)[]) => {
    await page.evaluate((events) => {
      for (const event of events) host.handle.actor.send(typeof event === 'string' ? { type: event } : event);
    }, events);
    await look(name);
  };
  const wait = async (name: string, condition = `cabinet.hasTag('${name}')`, step = 10) => {
    await page.evaluate(`(async () => {
      const reached = (cabinet, session) => ${condition};
      do await host.advance(${step});
      while (!reached(host.handle.actor.getSnapshot(), host.handle.session));
    })()`);
    await look(name);
  };
  const toGame = (...types: string[]) =>
    page.evaluate((types) => {
      const { game } = host.handle.actor.getSnapshot().children;
      for (const type of types) game.send({ type, points: 12_340 + 10 * game.getSnapshot().context.up });
    }, types);

  if (players === 1) {
    await look('demo');
    for (const screen of ['scoreTable', 'howToPlay', 'highScores']) await wait(screen, undefined, 150);
    await send('menu', { type: 'open', screen: 'menu' });
    await send('board', { type: 'open', screen: 'board' });
    await send('slow board', 'press.left');
    for (const screen of ['settings', 'controls']) await send(screen, 'back', { type: 'open', screen });
  }
  await send('start', { type: 'start', players });
  for (let player = 1; player <= players; player++) {
    await wait(`turn ${player}`, `session.hud.player === ${player}`);
    await wait(`game ${player}`, `session.phase === 'playing'`);
    await toGame('scored');
    await page.evaluate(() => host.advance());
    await send(`pause ${player}`, 'pause');
    await send(`resumed ${player}`, 'resume');
    await toGame('playerHit', 'overrun', 'explosionEnded');
    if (player < players) await wait('out', 'session.banner');
  }
  await wait('gameOver');
  await wait('initials');
  await send('signed', ...Array(players).fill('confirm'));

  await page.evaluate((players) => host.handle.actor.send({ type: 'start', players }), players);
  for (let player = 1; player <= players; player++) {
    await page.evaluate(async () => {
      while (host.handle.phase !== 'playing') await host.advance(20);
    });
    await toGame('playerHit', 'overrun', 'explosionEnded');
    await page.evaluate(() => host.advance(20));
  }
  await wait('playAgain');
}

/** What is wrong with the screen that shows, in each box. */
function misfitsInBoxes({ root }: ArcadePage, hasTouch: boolean, game?: string): Promise<string[]> {
  // For a finger, a box grows by the height of the controls.
  const boxes = BOXES.filter(([, height]) => !hasTouch || height >= 200);
  // All in one task, so that nothing is drawn at each size.
  return root.evaluate(
    (root, [boxes, check]) =>
      boxes.flatMap(([width, height, cramped]) => {
        Object.assign(root.style, { width: `${width}px`, height: `${height}px` });
        dispatchEvent(new Event('resize'));
        const found = new Function(`return ${check}`)()(root, cramped);
        Object.assign(root.style, { width: '224px', height: '256px' });
        return found.map((fault) => `${width} × ${height}: ${fault}`);
      }),
    [boxes.map(([width, height]) => [width, height, isCramped(width, height, game)]), String(misfits)] as const,
  );
}

/** Watches a run, shares it, races it twice and leaves a third race unfinished, and stops at each screen. */
async function walkRuns(arcade: ArcadePage, game: keyof typeof RUNS, look: (screen: string) => Promise<void>) {
  const { page, root } = arcade;
  const props = { game, seed: undefined, renderer: 'canvas', share: '#{run}', settings: { sound: false } };
  const send = (event: object) => page.evaluate((event) => host.handle.actor.send(event), event);
  const stop = async (screen: string, name = screen) => {
    await untilScreen(arcade, screen);
    await look(name);
  };

  await arcade.open({ props: { ...props, replay: RUNS[game].run } });
  await showing(arcade, 'replay');
  await send({ type: 'changeSpeed', by: -1 });
  await arcade.advance(300);
  await look('replay');
  await send({ type: 'share' });
  await arcade.button('Copy').waitFor();
  await look('share');

  await arcade.open({ props: { ...props, challenge: RUNS[game].run } });
  await root.getByRole('heading', { name: /Can you beat/ }).waitFor();
  await look('challenge');
  await arcade.start();
  await look('race');
  await endGame(arcade);
  await stop('playAgain');
  await send({ type: 'start' });
  await endGame(arcade, 1230);
  await untilScreen(arcade, 'initials');
  await send({ type: 'confirm' });
  await stop('highScores');

  await send({ type: 'start' });
  await arcade.until('playing');
  await arcade.open({ props });
  await arcade.button('Continue').waitFor();
  await look('continue');
}

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'by touch' : 'by keys', { tag: hasTouch ? '@slow' : [] }, () => {
    test.use({ hasTouch, isMobile: hasTouch, viewport: { width: 700, height: 700 } });

    for (const game of ['invaders', 'asteroids', undefined]) {
      test(`every screen of ${game ?? 'the page with both games'} fits every box, for one and for two`, async ({
        arcade,
        page,
      }) => {
        await page.addInitScript(fillTables);
        await arcade.open({ props: { game, renderer: 'canvas', lives: 1, settings: { sound: false } } });
        const faults = [];
        for (const players of [1, 2]) {
          await walk(arcade, players, async (screen) => {
            const found = await misfitsInBoxes(arcade, hasTouch, game);
            faults.push(...found.map((fault) => `${screen} for ${players}, ${fault}`));
          });
        }
        expect(faults).toEqual([]);
      });
    }

    for (const game of ['invaders', 'asteroids']) {
      test(`the clock, the goal and a name fit every box in ${game}`, async ({ arcade, page }) => {
        const round = { timeLimit: 3600, goal: 50_000, signing: 'name' };
        await arcade.open({ props: { game, renderer: 'canvas', lives: 1, settings: { sound: false }, ...round } });
        const faults = [];
        const look = async (screen: string) =>
          faults.push(...(await misfitsInBoxes(arcade, hasTouch, game)).map((fault) => `${screen}, ${fault}`));
        await arcade.start();
        await expect(arcade.root.locator('.tca-scores dd')).toHaveText(['0000', '50000', /^(59|60):\d\d$/]);
        await look('round');
        await endGame(arcade, 12_340);
        await untilScreen(arcade, 'name');
        await arcade.root.getByRole('textbox').fill('Maximiliana Wolkenstein-Übermuth');
        await look('name');
        await page.keyboard.press('Enter');
        await showing(arcade, 'highScores');
        await look('signed');
        expect(faults).toEqual([]);
      });
    }

    for (const game of ['invaders', 'asteroids'] as const) {
      test(`every screen of a run of ${game} fits every box`, async ({ arcade, page }) => {
        await page.addInitScript(fillTables, [game]);
        const faults = [];
        await walkRuns(arcade, game, async (screen) => {
          faults.push(...(await misfitsInBoxes(arcade, hasTouch, game)).map((fault) => `${screen}, ${fault}`));
        });
        expect(faults).toEqual([]);
      });
    }
  });
}

test('in a small box the title is clear of the rack, and the prompt of the ground', async ({ arcade }) => {
  await arcade.open({ props: { renderer: 'canvas' } });
  const rack = Math.min(...(await arcade.flyers('invader')).map(({ y }) => y));
  for (const width of [200, 224, 280, 336, 536]) {
    await arcade.render({ css: `main { width: ${width}px }` });
    const capitals = (text: string) =>
      arcade.root.getByText(text).evaluate((element) => {
        const range = new Range();
        range.selectNodeContents(element);
        const { top, bottom } = range.getBoundingClientRect();
        const half = (Number.parseFloat(getComputedStyle(element).fontSize) * 7) / 16;
        return { top: (top + bottom) / 2 - half, bottom: (top + bottom) / 2 + half };
      });
    const zoom = width / 224;
    expect((await capitals('Space Invaders')).bottom, `${width} px`).toBeLessThan(rack * zoom - 3);
    // The ground is the field's line 239.
    expect((await capitals('Click to play')).top, `${width} px`).toBeGreaterThanOrEqual(240 * zoom);
  }
});

test('a notice has the background behind it', async ({ arcade }) => {
  await arcade.open({ props: { renderer: 'canvas', players: 2 } });
  await arcade.root.press('Enter');
  await arcade.advance();
  await expect(arcade.root.locator('[data-part=notice]')).toHaveCSS('background-color', 'rgb(7, 8, 13)');
});

test('accented capitals are in the arcade typeface, which a page in English does not fetch', async ({
  arcade,
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await arcade.open({ props: { renderer: 'canvas' } });
  await walk(arcade, 1, async () => {});
  expect(requests.join()).not.toContain('rare-letters');

  const word = 'àéîõüçñßœøåłčşğ¿'.toUpperCase();
  await arcade.render({ props: { renderer: 'canvas', labels: { playAgain: word } } });
  // Each of its letters is three quarters of an em wide, and a monospace font's about three fifths.
  const ems = () =>
    arcade.root.getByText(word).evaluate((element) => {
      // Hinting would round each to a whole pixel.
      element.style.textRendering = 'geometricPrecision';
      const range = new Range();
      range.selectNodeContents(element);
      return range.getBoundingClientRect().width / Number.parseFloat(getComputedStyle(element).fontSize);
    });
  await expect.poll(ems).toBeCloseTo(0.75 * word.length, 1);
});

test.describe('on a phone held sideways', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 800, height: 280 } });

  test('Invaders keeps its height, with the controls out at the sides', async ({ arcade }) => {
    await arcade.open({ props: { renderer: 'canvas' } });
    await arcade.button('Tap to play').tap();
    await arcade.until('playing');
    const [field, left, fire] = await Promise.all(
      [arcade.root.locator('canvas'), arcade.button('Move left'), arcade.button('Fire')].map((each) =>
        each.boundingBox(),
      ),
    );
    expect(field.height).toBeCloseTo(0.85 * 280, 0);
    expect([left.x < 40, fire.x + fire.width > 760]).toEqual([true, true]);
  });

  test('the edges where Asteroids wraps are marked', async ({ arcade, page }) => {
    await arcade.open({ props: { game: 'asteroids', renderer: 'canvas' } });
    await arcade.button('Tap to play').tap();
    await arcade.advance();
    const { x, y, width, height } = await arcade.root.locator('canvas').boundingBox();
    for (const edge of [x, x + width]) {
      const { dots } = await readPixels(page, { x: edge - 3, y, width: 6, height }, 6, {
        x: 0,
        y: 120,
        width: 6,
        height: 1,
      });
      expect(dots[0]).toMatch(/^\.+\++\.+$/);
    }
  });
});
