import { type ArcadePage, expect } from './fixture.ts';

/** A small box on the 2D canvas, which is the quickest to draw. */
export const QUICK = { renderer: 'canvas', style: { width: 320 } };

export function showing(arcade: ArcadePage, screen: string) {
  return expect(arcade.root.locator('.tca-stage')).toHaveAttribute('data-screen', screen);
}

/** Lets frames pass, half a second at a time, until a screen comes. */
export async function untilScreen({ root }: ArcadePage, screen: string) {
  const reached = await root.locator('.tca-stage').evaluate(async (stage, screen) => {
    for (let waited = 0; waited < 36_000 && stage.dataset.screen !== screen; waited += 30) await host.advance(30);
    return stage.dataset.screen;
  }, screen);
  expect(reached).toBe(screen);
}

/** Ends a game for one at once, with so many points more. Its run does not hold that. */
export async function endGame(arcade: ArcadePage, points = 0) {
  await arcade.until('playing');
  await arcade.page.evaluate((points) => {
    const { game } = host.handle.actor.getSnapshot().children;
    for (const type of ['scored', 'playerHit', 'overrun', 'explosionEnded']) game.send({ type, points });
  }, points);
}

/**
 * Goes through every screen of an `<Arcade>` with one life, and stops to look at each. It finds buttons by their
 * place, so it works in any language.
 */
export async function tour(arcade: ArcadePage, look: (screen: string) => Promise<unknown>) {
  const { root, page } = arcade;
  const stop = async (screen: string, name = screen) => {
    await showing(arcade, screen);
    await look(name);
  };
  const wait = async (screen: string, name = screen) => {
    await untilScreen(arcade, screen);
    await look(name);
  };

  await stop('demo');
  // Most of the demo, with few pictures.
  await root.locator('.tca-stage').evaluate(async (stage) => {
    while (stage.dataset.screen === 'demo') await host.advance(150);
  });
  await wait('scoreTable');
  await wait('howToPlay');
  await wait('highScores', 'noScores');

  await root.press('Enter');
  await arcade.until('playing');
  await page.keyboard.down('Space');
  await arcade.until((session) => session.hud.score > 0);
  await page.keyboard.up('Space');
  await stop('game');
  await page.keyboard.press('Escape');
  await stop('pause');
  await page.keyboard.press('Escape');
  await wait('gameOver');
  await wait('initials');
  await page.keyboard.press('Enter');
  await stop('highScores');

  await page.keyboard.press('Backspace');
  await stop('menu');
  for (const [screen, fromEnd] of Object.entries({ board: -5, settings: -4, controls: -3 })) {
    await root
      .getByRole('button')
      .nth(fromEnd + (await root.getByRole('button').count()))
      .press('Enter');
    await stop(screen);
    await page.keyboard.press('Escape');
  }

  // A game that is left alone may score or not.
  await root.getByRole('button').first().click();
  await root.locator('.tca-stage').evaluate(async (stage) => {
    while (!['playAgain', 'initials'].includes(stage.dataset.screen)) await host.advance(30);
  });
  await look(await root.locator('.tca-stage').getAttribute('data-screen'));
}
