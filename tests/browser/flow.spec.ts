import { expect, test } from './fixture.ts';

const CANNON = [
  '........#.......',
  '........#.......',
  '.......###......',
  '...#..#####..#..',
  '..###.##.##.###.',
  '..#############.',
  '..#############.',
  '...##.##.##.##..',
];
const FAR_LEFT = { x: 16, y: 216, width: 16, height: 8 };

test('a visitor starts a game, kills an invader, dies, respawns and plays to game over', async ({ arcade, page }) => {
  await test.step('attract mode shows a demo on WebGL', async () => {
    await arcade.open();
    await expect(arcade.root).toHaveAttribute('data-renderer', 'webgl');
    expect(await arcade.phase()).toBe('attract');
    await expect(arcade.root.getByRole('heading', { name: 'Space Invaders' })).toBeVisible();
    expect((await arcade.pixels((await arcade.flyers('invader'))[0])).colour).toBe('white');
  });

  await test.step('Enter brings a green cannon, the right way up, at the far left', async () => {
    await arcade.root.press('Enter');
    expect(await arcade.phase()).toBe('respawning');
    await arcade.until('playing');
    expect(await arcade.hud()).toEqual({ score: 0, highScore: 0, lives: 3, wave: 1 });
    expect(await arcade.pixels(FAR_LEFT)).toMatchObject({ colour: 'green', art: CANNON });
  });

  await test.step('a shot kills an invader, whose cell goes dark', async () => {
    await arcade.hold('ArrowRight', 44);
    const before = await arcade.flyers('invader');
    await page.keyboard.press('Space');
    await arcade.until((session) => session.hud.score > 0, { step: 1, limit: 60 });
    const [cell] = await arcade.flyers('invaderExplosion');
    expect((await arcade.pixels(cell)).colour).toBe('white');
    await arcade.advance(17);
    expect((await arcade.pixels(cell)).colour).toBe('dark');
    expect(await arcade.flyers('invader')).toHaveLength(before.length - 1);
    expect((await arcade.hud()).score).toBe(10);
    expect(await arcade.calls('onScore')).toMatchObject([{ score: 10 }]);
  });

  await test.step('the cannon is hit, and the next one starts at the far left', async () => {
    await arcade.until('playerExploding');
    const [wreck] = await arcade.flyers('playerExplosion');
    expect(wreck.x).toBe(60);
    await arcade.until('respawning');
    expect((await arcade.pixels(wreck)).colour).toBe('dark');
    expect((await arcade.pixels(FAR_LEFT)).colour).toBe('dark');
    await arcade.until('playing');
    expect((await arcade.hud()).lives).toBe(2);
    expect(await arcade.pixels(FAR_LEFT)).toMatchObject({ colour: 'green', art: CANNON });
  });

  await test.step('the cannon shelters under a shield until a red saucer crosses the top', async () => {
    await arcade.hold('ArrowRight', 20);
    await arcade.until((session) => session.flyers().some(({ kind }) => kind === 'saucer'), { step: 60 });
    const [saucer] = await arcade.flyers('saucer');
    expect((await arcade.pixels(saucer)).colour).toBe('red');
  });

  await test.step('game over shows the score, and attract mode returns with it as the best', async () => {
    await arcade.until('gameOver', { step: 60 });
    await expect(arcade.root.getByRole('heading', { name: 'Game over' })).toBeVisible();
    await expect(arcade.root.locator('.tca-results dd')).toHaveText('0010');
    await arcade.until('attract', { step: 60 });
    await expect(arcade.root.getByRole('listitem')).toHaveText(/AAA 0010/);
  });

  await test.step('the host heard every phase, and of game over once', async () => {
    expect((await arcade.calls('onPhaseChange')).join(' ')).toMatch(
      /^attract( respawning playing playerExploding){2,3} gameOver attract$/,
    );
    expect(await arcade.calls('onGameOver')).toMatchObject([{ game: 'invaders', score: 10, wave: 1, ranked: true }]);
  });
});

test("a result's buttons replay to the same score through the engine", async ({ arcade, page }) => {
  await arcade.open({ props: { seed: 7 } });
  await arcade.start();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) {
    await arcade.hold(key, 44);
    await page.keyboard.press('Space');
  }
  await arcade.until('gameOver', { step: 60 });

  const { reported, replayed } = await page.evaluate(async () => {
    const { createSession, invaders } = await host.engine();
    const [{ options, buttons, score }] = host.log.onGameOver;
    const session = createSession({ game: invaders, ...options });
    for (const held of buttons) session.step(held);
    return { reported: score, replayed: { score: session.hud.score, phase: session.phase } };
  });
  expect(reported).toBeGreaterThan(0);
  expect(replayed).toEqual({ score: reported, phase: 'gameOver' });
});

test('the demo scores and goes through its pages without calling the host', async ({ arcade }) => {
  await arcade.open();
  await arcade.advance(300);
  expect((await arcade.hud()).score).toBeGreaterThan(0);
  const pages = [];
  for (let second = 0; second < 50; second++) {
    await arcade.advance(60);
    pages.push(await arcade.root.getByRole('heading').textContent());
  }
  expect(pages).toContain('How to play');
  expect(await arcade.calls('onPhaseChange')).toEqual(['attract']);
  expect(await arcade.calls('onScore')).toEqual([]);
  expect(await arcade.calls('onGameOver')).toEqual([]);
});

test('a mashed key does not skip game over', async ({ arcade, page }) => {
  await arcade.open({ props: { lives: 1 } });
  await arcade.start();
  await arcade.until('gameOver', { step: 30 });
  for (let mash = 0; mash < 12; mash++) {
    await page.keyboard.press('Space');
    await page.keyboard.press('Enter');
    await arcade.advance(15);
    expect(await arcade.phase()).toBe('gameOver');
  }

  await arcade.advance(90);
  await expect(arcade.button('Play again')).toBeVisible();
  await page.keyboard.press('Enter');
  expect(await arcade.phase()).toBe('respawning');
});

test("with no clock of the host's, the game plays on the display's", async ({ arcade, page }) => {
  await arcade.open({ realClock: true });
  await arcade.root.press('Enter');
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => host.handle.session.flyers().some(({ kind, x }) => kind === 'player' && x > 20));
  await page.keyboard.press('p');
  const frame = await arcade.frame();
  await arcade.painted();
  expect(await arcade.frame()).toBe(frame);
});
