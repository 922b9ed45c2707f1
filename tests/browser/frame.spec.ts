import type { Page } from '@playwright/test';
import { expect } from './fixture.ts';
import { FOLDER, type Site, test } from './site.ts';

/** Opens a page on another origin that has frame.html in an iframe, and keeps its messages in `heard`. */
async function embed({ page, url }: Site, query: string) {
  await page.goto(process.env.ARCADE_HOST_URL);
  await page.evaluate((src) => {
    window.heard = [];
    addEventListener('message', ({ data }) => heard.push(data));
    document.body.append(Object.assign(document.createElement('iframe'), { src, width: 400, height: 300 }));
  }, `${url}${FOLDER}/frame.html?${query}`);
  const frame = page.frameLocator('iframe');
  return { frame, root: frame.locator('[data-phase]'), game: frame.locator('timecapsule-arcade') };
}

const heard = (page: Page) => expect.poll(() => page.evaluate(() => window.heard));

test('frame.html fills its iframe, plays as its address says, and tells its parent', async ({ site, page }) => {
  const { root, game } = await embed(site, 'game=Asteroids&lives=1&seed=0&renderer=canvas&hold-to-fire=on');
  await expect(root).toHaveAttribute('data-renderer');
  expect(await root.boundingBox()).toMatchObject({ width: 400, height: 300 });
  await root.click();
  await page.keyboard.down('Space');
  await game.evaluate((game: any) => {
    const listeners = [];
    game.clock = { run: (onFrames) => listeners.push(onFrames) && (() => {}) };
    while (game.phase !== 'gameOver') listeners.at(-1)(60);
  });
  const source = 'timecapsule-arcade';
  await heard(page).toEqual(
    expect.arrayContaining([
      { source, type: 'phasechange', detail: 'attract' },
      { source, type: 'score', detail: expect.objectContaining({ lives: 1 }) },
      {
        source,
        type: 'gameover',
        detail: expect.objectContaining({ game: 'asteroids', options: expect.objectContaining({ lives: 1, seed: 0 }) }),
      },
    ]),
  );
});

test('its address takes colours and settings as people type them', async ({ site }) => {
  const query = 'renderer=canvas&Background=123456&ink=%23fed&accent_4=rgb(1+2+3)&VOLUME=20&slow&sound=off';
  const { root, game } = await embed(site, `game=invaders&${query}`);
  await expect(root).toHaveCSS('background-color', 'rgb(18, 52, 86)');
  await expect(root.locator('dd').first()).toHaveCSS('color', 'rgb(255, 238, 221)');
  await expect(root.getByRole('heading')).toHaveCSS('color', 'rgb(1, 2, 3)');
  expect(await game.evaluate((game: any) => game.settings)).toEqual({ volume: 20, slow: true, sound: false });
});

test('a wrong value gets the valid ones, and is never repeated', async ({ site, page }) => {
  for (const [query, valid] of Object.entries({
    'game=Call+555': /game must be "invaders", "asteroids"/,
    'lives=555': /lives must be a whole number from 1 to 99\.$/,
    'slow=555': /slow must be .*true/,
    'background=url(/555.png)': /background must be a colour/,
    'ink=var(--555)': /ink must be a colour/,
  })) {
    const { frame } = await embed(site, query);
    await expect(frame.getByRole('alert')).toHaveText(valid);
    await expect(frame.locator('body')).not.toContainText('555');
    await heard(page).toEqual([{ source: 'timecapsule-arcade', type: 'error', detail: expect.stringMatching(valid) }]);
  }
});

test('words in its address are ignored, with a warning that lists what it takes', async ({ site, complaints }) => {
  const { root } = await embed(site, 'game=invaders&aria-label=Call&labels={"score":"Call"}&__proto__=Call');
  await expect(root).toContainText('Score');
  await expect(root).not.toContainText('Call');
  await expect(root).toHaveAccessibleName('Space Invaders');
  expect(complaints.splice(0)).toEqual([expect.stringMatching(/ignored.*game, look.*accent-4/)]);
});
