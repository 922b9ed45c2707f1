import { type ArcadePage, expect, test } from './fixture.ts';

/** `kind` is a flyer that only this game has, and `code` a word that only its code has. */
const GAMES = [
  { game: 'invaders', title: 'Space Invaders', kind: 'invader', aspect: 224 / 256, code: 'invaderShotBurst' },
  { game: 'asteroids', title: 'Asteroids', kind: 'asteroid', aspect: 4 / 3, code: 'mediumRock' },
];
const [INVADERS, ASTEROIDS] = GAMES;

/** The games whose flyers are on screen. */
async function showing(arcade: ArcadePage): Promise<string[]> {
  const kinds = await arcade.page.evaluate(() => host.handle.session?.flyers().map(({ kind }) => kind) ?? []);
  return GAMES.filter(({ kind }) => kinds.includes(kind)).map(({ game }) => game);
}

async function expectOneCanvas(arcade: ArcadePage, aspect: number) {
  await arcade.drawn();
  const canvas = arcade.page.locator('canvas');
  await expect(canvas).toHaveCount(1);
  const { width, height } = await canvas.boundingBox();
  expect(width / height, 'its shape on the page').toBeCloseTo(aspect, 1);
  expect(await canvas.evaluate(({ width, height }) => width / height), 'its own pixels').toBeCloseTo(aspect, 1);
}

test('with no game named, attract mode goes through both and round again', async ({ arcade }) => {
  await arcade.open({ props: { game: undefined } });
  const box = await arcade.root.boundingBox();
  await expectOneCanvas(arcade, INVADERS.aspect);
  expect(await showing(arcade)).toEqual(['invaders']);
  for (const { kind, aspect } of [ASTEROIDS, INVADERS]) {
    for (let second = 0; second < 90 && (await arcade.flyers(kind)).length === 0; second++) await arcade.advance(60);
    expect(await arcade.flyers(kind)).not.toEqual([]);
    await expectOneCanvas(arcade, aspect);
    expect(await arcade.root.boundingBox()).toEqual(box);
  }
  expect(await arcade.calls('onPhaseChange')).toEqual(['attract']);
});

test('changing the game in mid-play drops the old one and offers the new', async ({ arcade }) => {
  await arcade.open();
  await arcade.start();
  for (const { game, title, aspect } of [ASTEROIDS, INVADERS]) {
    await arcade.render({ props: { game } });
    await expect(arcade.root).toHaveAttribute('data-phase', 'attract');
    await expect(arcade.root).toHaveAccessibleName(title);
    await expectOneCanvas(arcade, aspect);
    const { width, height } = await arcade.root.boundingBox();
    expect(width / height).toBeCloseTo(aspect, 1);

    await arcade.start();
    expect(await showing(arcade)).toEqual([game]);
    const frame = await arcade.frame();
    await arcade.advance(10);
    expect(await arcade.frame()).toBe(frame + 10);
  }
  expect(await arcade.calls('onGameOver')).toEqual([]);
  expect(await arcade.calls('onError')).toEqual([]);
});

for (const { game, title, aspect } of GAMES) {
  test(`with no game named, the menu starts ${title}`, async ({ arcade }) => {
    await arcade.open({ props: { game: undefined } });
    await arcade.button(title).click();
    await expect(arcade.root).toHaveAttribute('data-phase', 'respawning');
    await arcade.until('playing');
    expect(await showing(arcade)).toEqual([game]);
    await expectOneCanvas(arcade, aspect);
    await expect(arcade.root).toBeFocused();
  });

  test(`a page that names ${title} downloads no other game`, async ({ arcade, page }) => {
    const downloads: Promise<string>[] = [];
    page.on('response', (response) => downloads.push(response.text()));
    await arcade.open({ props: { game } });
    // Long enough for attract mode to come round.
    await arcade.advance(90 * 60);
    await arcade.start();
    const downloaded = (await Promise.all(downloads)).join('');
    expect(GAMES.filter(({ code }) => downloaded.includes(code)).map((one) => one.game)).toEqual([game]);
  });

  test(`two players take turns at ${title}, each with a score of their own`, async ({ arcade, page }) => {
    const label = (player: number) => arcade.root.getByRole('term').filter({ hasText: `Player ${player}` });
    const shown = async (player: number) =>
      Number(await label(player).first().locator('xpath=following-sibling::dd').textContent());
    const up = arcade.root.locator('[aria-current="true"]');
    const scores = (): Promise<number[]> => page.evaluate(() => host.handle.session.hud.scores);
    /** Steers right, which is a turn in Asteroids, and fires until this player has more than so many points. */
    async function outscore(player: number, points: number) {
      await arcade.until('playing');
      for (let shots = 0; shots < 200 && (await scores())[player - 1] <= points; shots++) {
        await page.keyboard.press('Space');
        await arcade.hold('ArrowRight', 6);
        await arcade.advance(14);
      }
    }

    await arcade.open({ props: { game, lives: 2 } });
    await arcade.button('Menu').click();
    await arcade.button('2 players').click();
    await expect(up).toContainText('Player 1');
    expect([await shown(1), await shown(2)]).toEqual([0, 0]);

    await outscore(1, 0);
    await arcade.until((session) => session.hud.player === 2, { step: 60 });
    await expect(up).toContainText('Player 2');
    const [first] = await scores();
    expect(first).toBeGreaterThan(0);
    expect([await shown(1), await shown(2)]).toEqual([first, 0]);

    await outscore(2, first);
    await arcade.until((session) => session.hud.player === 1, { step: 60 });
    await expect(up).toContainText('Player 1');
    expect(await shown(1)).toBe(first);
    expect(await shown(2)).toBeGreaterThan(first);

    await arcade.until('gameOver', { step: 120 });
    const final = [await shown(1), await shown(2)];
    expect(final).toEqual(await scores());
    expect(await arcade.calls('onGameOver')).toMatchObject([{ game, scores: final, score: Math.max(...final) }]);
  });
}
