import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ELEMENT_SIZES } from '../../scripts/helpers/element-sizes.ts';
import { serveFolder } from '../../scripts/helpers/serve-folder.ts';
import { expect } from './fixture.ts';
import { Fingers } from './hands.ts';
import { readPixels } from './pixels.ts';
import { arcadeWith, ENTRY, FOLDER, Site, TAG, test } from './site.ts';

const FAR = `<div class="tall"></div>${arcadeWith()}<p>After</p>`;

test('one script tag plays with WebGL, from any folder, under a strict policy', async ({ site, page }) => {
  await site.open('<timecapsule-arcade id="game" game="invaders"></timecapsule-arcade>');
  await expect(site.root).toHaveAttribute('data-renderer', 'canvas');
  await expect(site.root).not.toBeFocused();
  await site.start();
  await expect(site.root).toHaveAttribute('data-renderer', 'webgl');
  await site.steers();
  expect(await page.evaluate(() => [document.head.children.length, document.adoptedStyleSheets.length])).toEqual([
    3, 0,
  ]);
});

test('it plays when its files come from another origin', async ({ site }) => {
  const cdn = await serveFolder(site.folder, { 'access-control-allow-origin': '*' });
  try {
    await new Site(site.page, site.folder, cdn.url.replace('127.0.0.1', 'localhost')).open(arcadeWith(), {
      head: `<script type="module" src="${new URL(ENTRY, cdn.url)}"></script>`,
    });
    await site.start();
    await site.steers();
  } finally {
    cdn.close();
  }
});

test.describe('loading', () => {
  test('far down a page it fetches only its small entry, and holds the space it will take', async ({ site, page }) => {
    await site.visit(FAR);
    expect(site.scripts).toEqual([new URL(ENTRY, site.url).href]);
    expect(statSync(join(site.folder, ENTRY)).size).toBeLessThan(16_000);
    await expect(page.getByRole('region', { name: 'Space Invaders' })).toHaveAttribute('data-phase', 'loading');

    await page.evaluate(() => {
      window.sizes = [];
      new ResizeObserver(() => sizes.push([game.offsetWidth, game.offsetHeight])).observe(game);
    });
    await site.painted();
    await page.getByText('After').scrollIntoViewIfNeeded();
    await site.drawn();
    expect(await page.evaluate(() => sizes)).toEqual([[536, 612]]);
    expect(site.scripts.join()).not.toMatch(/webgl|asteroids/);
  });

  test('after the entry, it asks for the engine, the cabinet and the game before any of that arrives', async ({
    site,
    page,
  }) => {
    const body = '<timecapsule-arcade id="game" game="invaders"></timecapsule-arcade>';
    const head = TAG.replace('index.js', 'index.js?v=2');
    await site.open(body, { head });
    // The bundler keeps its helpers, half a kilobyte, in a file that only the others name.
    const needed = site.scripts
      .splice(0)
      .filter((url) => !url.includes('runtime'))
      .sort();
    expect(needed.filter((url) => !url.includes('/chunks/'))).toHaveLength(1);

    await page.route('**/chunks/*', () => {});
    await page.goto(site.url, { waitUntil: 'commit' });
    await expect.poll(() => site.scripts.toSorted()).toEqual(needed);
  });

  test('with `eager` it loads far down a page', async ({ site }) => {
    await site.visit(FAR.replace('id=', 'eager id='));
    await expect(site.root).toHaveAttribute('data-phase', 'attract');
  });

  test('calls made before it has loaded are kept, in order', async ({ site, page }) => {
    await site.visit(FAR);
    const before = await page.evaluate(() => {
      game.start();
      game.pause();
      return [game.phase, game.session, game.highScore];
    });
    expect(before).toEqual(['loading', null, 0]);
    await expect(site.root).toHaveAttribute('data-phase', 'paused');
  });

  test('focus that the poster had passes to the game', async ({ site, page }) => {
    await site.visit(FAR);
    await page.keyboard.press('Tab');
    await site.drawn();
    await expect(site.root).toBeFocused();
  });

  test('`autofocus` takes the keyboard once, and not again when an attribute changes', async ({ site, page }) => {
    await site.open(`${arcadeWith('autofocus')}<input>`);
    await expect(site.root).toBeFocused();
    await page.getByRole('textbox').focus();
    await page.evaluate(() => game.setAttribute('game', 'asteroids'));
    await expect(page.getByRole('region', { name: 'Asteroids' })).toHaveAttribute('data-phase', 'attract');
    await expect(page.getByRole('textbox')).toBeFocused();
  });

  test('a missing file gets plain words, `error` and a retry that works', async ({ site, page, complaints }) => {
    await site.visit(FAR);
    await page.route('**/chunks/cabinet-*', (route) => route.abort());
    const message = await page.evaluate(() => {
      game.scrollIntoView();
      return new Promise((resolve) => game.addEventListener('error', (event) => resolve(event.message)));
    });
    expect(message).toContain('cabinet-');
    await expect(page.getByRole('alert')).toHaveText('The game did not load. Try again, or reload the page.');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await site.drawn();
    expect(complaints.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
  });
});

test('a page can restyle a part with ::part', async ({ site, page }) => {
  await site.open(arcadeWith());
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('timecapsule-arcade::part(title) { color: rgb(1, 2, 3) }');
    document.adoptedStyleSheets = [sheet];
  });
  await expect(site.root.getByRole('heading')).toHaveCSS('color', 'rgb(1, 2, 3)');
});

test.describe('attributes and properties', () => {
  test('attributes are read as people type them', async ({ site, page }) => {
    const typed = `game=" Invaders " LIVES="5" wave=" 2 " seed="" look="CRT" storage="off" lock-settings`;
    await site.open(arcadeWith(`${typed} labels='{"score":"Punkte"}'`));
    await site.start();
    expect(await page.evaluate(() => game.session.hud)).toMatchObject({ lives: 5, wave: 2 });
    expect(await page.evaluate(() => [game.lives, game.storage, game.lockSettings])).toEqual([5, false, true]);
    await expect(site.root.getByText('Punkte')).toBeVisible();
  });

  for (const [name, wrong, right, valid] of [
    ['game', 'pong', 'invaders', /invaders.*asteroids.*pong/],
    ['lives', 'many', '3', /lives.*1 to 99.*many/],
    ['look', 'neon', 'crt', /classic.*crt.*3d.*neon/],
    ['storage', 'maybe', 'false', /true or false.*maybe/],
    ['keys', '{fire', '{}', /keys.*object/],
  ] as const) {
    test(`${name}="${wrong}" shows the valid values until it is put right`, async ({ site, page }) => {
      await site.visit(arcadeWith(`${name}="${wrong}"`));
      await expect(page.getByRole('alert')).toHaveText(valid);
      await page.evaluate(([name, right]) => game.setAttribute(name, right), [name, right]);
      await site.drawn();
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  }

  test('properties set before it is defined are kept, and outweigh its attributes', async ({ site, page }) => {
    await site.open(`${arcadeWith('game="asteroids" lives="2"')}<script src="page.js"></script>`, {
      script: `Object.assign(game, { game: 'invaders', lives: 7 });`,
    });
    await site.start();
    await site.steers();
    expect(await page.evaluate(() => game.session.hud.lives)).toBe(7);
  });

  test('of an attribute and its property, the last one set wins', async ({ site, page }) => {
    await site.visit('');
    const seen = await page.evaluate(() => {
      const element = document.createElement('timecapsule-arcade');
      const changes = [
        () => element.setAttribute('lives', '2'),
        () => Object.assign(element, { lives: 4 }),
        () => element.setAttribute('lives', '6'),
        () => element.removeAttribute('lives'),
      ];
      return changes.map((change) => {
        change();
        return element.lives;
      });
    });
    expect(seen).toEqual([2, 4, 6, undefined]);
  });

  test('a string means the same as a property and as an attribute, and leaves the attribute alone', async ({
    site,
    page,
  }) => {
    const typed = {
      eager: '',
      storage: 'false',
      lockSettings: ' On ',
      lives: '5',
      seed: '',
      settings: '{"volume":20}',
    };
    await site.visit(`${FAR}<script src="page.js"></script>`, { script: `game.labels = '{"score":"Punkte"}';` });
    const read = await page.evaluate((typed) => {
      Object.assign(game, typed);
      return [Object.keys(typed).map((name) => game[name]), game.hasAttribute('lives')];
    }, typed);
    expect(read).toEqual([[true, false, true, 5, undefined, { volume: 20 }], false]);
    await expect(site.root.getByText('Punkte')).toBeAttached();
  });

  test('a number that is unset as Vue does it is no error, and the game goes on', async ({ site, page }) => {
    await site.open(arcadeWith());
    await page.evaluate(() => Object.assign(game, { lives: 8 }));
    await site.start();
    const errors = await page.evaluateHandle(() => {
      const errors = [];
      game.addEventListener('error', ({ message }) => errors.push(message));
      game.lives = 0;
      game.removeAttribute('lives');
      return errors;
    });
    await site.steers();
    await page.evaluate(() => game.restart());
    expect([await errors.jsonValue(), await page.evaluate(() => game.session.hud.lives)]).toEqual([[], 3]);
  });

  test('a game that is started on the line after a property is set uses it', async ({ site, page }) => {
    await site.open(arcadeWith());
    await page.evaluate(() => Object.assign(game, { lives: 8 }).start());
    await expect(site.root).not.toHaveAttribute('data-phase', 'attract');
    expect(await page.evaluate(() => game.session.hud.lives)).toBe(8);
  });

  test('a changed attribute keeps the game under way, unless it names another', async ({ site, page }) => {
    await site.open(arcadeWith());
    await site.start();
    await page.evaluate(() => game.setAttribute('lives', '9'));
    await site.painted();
    await site.steers();
    await page.evaluate(() => game.restart());
    expect(await page.evaluate(() => game.session.hud.lives)).toBe(9);

    await page.evaluate(() => game.setAttribute('game', 'asteroids'));
    await expect(page.getByRole('region', { name: 'Asteroids' })).toHaveAttribute('data-phase', 'attract');
    expect(await page.locator('#game').boundingBox()).toMatchObject({ width: 640, height: 480 });
  });
});

test('it fires its events up to the document, and has the members of the handle', async ({ site, page }) => {
  await site.visit(FAR.replace('id=', 'lives="1" seed="0" id='));
  await site.page.evaluate(() => {
    window.heard = { phasechange: [], score: [], gameover: [], changes: 0 };
    for (const type of ['phasechange', 'score', 'gameover']) {
      document.addEventListener(type, (event) => heard[type].push(event.detail));
    }
    game.subscribe(() => heard.changes++);
    game.scrollIntoView();
  });
  await site.drawn();
  await site.takeClock();
  await page.evaluate(() => game.start());
  await site.until('playing');
  await page.evaluate(() => game.pause());
  await expect(site.root).toHaveAttribute('data-phase', 'paused');
  await page.evaluate(() => game.resume());
  await page.keyboard.down('Space');
  await site.until('gameOver');

  const { phasechange, score, gameover, changes } = await page.evaluate(() => heard);
  expect(phasechange).toEqual(['attract', 'respawning', 'playing', 'paused', 'playing', 'playerExploding', 'gameOver']);
  expect(gameover).toEqual([expect.objectContaining({ game: 'invaders', score: score.at(-1).score })]);
  expect(changes).toBeGreaterThan(score.length);
  await page.evaluate(() => game.quit());
  await expect(site.root).toHaveAttribute('data-phase', 'attract');
});

test('it is one stop for a focus trap that cannot see inside it, and adds none for Tab', async ({ site, page }) => {
  await site.open(`<a href="#a">Before</a>${arcadeWith()}<a href="#b">After</a>`);
  await page.evaluate(() => document.querySelector<HTMLElement>('[tabindex="0"]').focus());
  await expect(site.root).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(page.getByText('Before')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(site.root).toBeFocused();
});

test.describe('life cycle', () => {
  test('removed, it stops; added again, it is one working game', async ({ site, page }) => {
    await site.open(arcadeWith());
    await site.start();
    const removed = await page.evaluateHandle(() => document.body.removeChild(game));
    expect(await removed.evaluate((game) => [game.phase, game.shadowRoot.textContent])).toEqual(['loading', '']);
    await removed.evaluate((game) => document.body.append(game));
    await site.drawn();
    await site.start();
    await site.steers();
  });

  test('removed while it loads, and added later, it is one working game', async ({ site, page }) => {
    await site.visit('');
    await page.evaluate(async (markup) => {
      document.body.innerHTML = markup;
      const element = document.body.removeChild(game);
      while (!performance.getEntriesByType('resource').some(({ name }) => name.includes('cabinet-'))) {
        await new Promise(requestAnimationFrame);
      }
      document.body.append(element);
    }, arcadeWith('game="invaders" eager'));
    await site.drawn();
    await site.start();
    await site.steers();
  });

  test('moved, it keeps its game, which pauses because the focus is lost', async ({ site, page }) => {
    await site.open(`${arcadeWith()}<aside></aside>`);
    await site.start();
    const frame = await page.evaluate(() => document.querySelector('aside').appendChild(game).session.frame);
    await expect(site.root).toHaveAttribute('data-phase', 'paused');
    await site.root.press('KeyP');
    expect(await page.evaluate(() => game.session.frame)).toBe(frame);
    await site.steers();
  });

  test('a script that is loaded twice defines it once', async ({ site }) => {
    await site.open(arcadeWith(), { head: TAG + TAG.replace('index.js', 'index.js?again') });
    await site.start();
    await site.steers();
  });

  test('a copy is a game of its own', async ({ site, page }) => {
    await site.open(arcadeWith(), { css: 'timecapsule-arcade { width: 224px }' });
    await page.evaluate(() => game.after(Object.assign(game.cloneNode(true), { id: 'copy' })));
    await site.start();
    await site.steers();
    await expect(page.locator('#copy [data-phase]')).toHaveAttribute('data-phase', 'attract');
  });
});

test.describe('size', () => {
  for (const [css, width, height] of ELEMENT_SIZES) {
    test(`under ${css} it is ${width} × ${height}, as a poster and as a game`, async ({ site, page }) => {
      const sizes = () =>
        site.root.evaluate((root) => [game, root].map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]));
      const expected = Array(2).fill([width, height]);
      await site.visit(`<div class="tall"></div><main>${arcadeWith()}</main>`, { css });
      expect(await sizes()).toEqual(expected);
      await page.evaluate(() => game.scrollIntoView());
      await site.drawn();
      expect(await sizes()).toEqual(expected);
    });
  }

  test('hidden, it takes no space and loads nothing until it is shown', async ({ site, page }) => {
    await site.visit(arcadeWith('hidden'));
    expect(await page.locator('#game').boundingBox()).toBeNull();
    expect(site.scripts).toHaveLength(1);
    await page.evaluate(() => game.removeAttribute('hidden'));
    await site.drawn();
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 350, height: 640 }, hasTouch: true, isMobile: true });

  test('a tap starts it, the box makes room for the controls, and two fingers move and fire', async ({
    site,
    page,
  }) => {
    await site.open(arcadeWith());
    await site.takeClock();
    await page.getByRole('button', { name: 'Tap to play' }).tap();
    await site.until('playing');
    const box = await page.locator('#game').boundingBox();
    expect(box.height).toBeGreaterThan(400);
    expect(await site.root.boundingBox()).toEqual(box);

    const { x } = await site.cannon();
    const fingers = await Fingers.on(page);
    await fingers.put(0, page.getByRole('button', { name: 'Move right' }));
    await fingers.put(1, page.getByRole('button', { name: 'Fire' }));
    await page.evaluate(() => advance(5));
    expect((await site.cannon()).x).toBe(x + 5);
    expect(await page.evaluate(() => game.session.flyers().map(({ kind }) => kind))).toContain('playerShot');
  });
});

test.describe('with element/engine.js', () => {
  const head = `${TAG}<script type="module" src="page.js"></script>`;

  test('a reskinned game is drawn with its own art', async ({ site, page }) => {
    const script = `import { invaders, reskin } from './${FOLDER}/engine.js';
      const block = Array(8).fill('#'.repeat(16));
      game.game = reskin(invaders, { id: 'acme', title: 'Acme', sprites: { cannon: block } });`;
    await site.open(arcadeWith(''), { head, script });
    await expect(site.root).toHaveAccessibleName('Acme');
    await site.start();
    const field = await site.root.locator('canvas').boundingBox();
    expect((await readPixels(page, field, 224, await site.cannon())).art).toEqual(Array(8).fill('#'.repeat(16)));
  });

  test('a custom game plays, loaded by a function', async ({ site, page }) => {
    const { transformWithOxc } = await import('vite');
    const source = readFileSync(new URL('../../examples/bricks/bricks.ts', import.meta.url), 'utf8');
    const { code } = await transformWithOxc(source, 'bricks.ts');
    writeFileSync(join(site.folder, 'bricks.js'), code.replace('timecapsule-arcade/engine', `./${FOLDER}/engine.js`));
    await site.open(arcadeWith(''), { head, script: `game.game = () => import('./bricks.js');` });
    await site.start();
    await page.keyboard.down('Space');
    await site.until('gameOver');
    expect(await page.evaluate(() => game.session.hud.score)).toBeGreaterThan(0);
  });
});
