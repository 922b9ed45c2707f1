// React checks effects and hydration only in its development build, so these pages are built apart from the host's.
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build, createServer, type Rolldown } from 'vite';
import { sourceAlias } from '../../scripts/helpers/source-alias.ts';
import { expect, test } from './fixture.ts';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const alias = [...sourceAlias, { find: './bricks.ts', replacement: path('../../examples/bricks/bricks.ts') }];
const config = { configFile: false, logLevel: 'error', resolve: { alias } } as const;
let scripts: Map<string, string>;
let serve: (props: object) => string;

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  const { output } = (await build({
    ...config,
    define: { 'process.env.NODE_ENV': '"development"' },
    build: {
      write: false,
      minify: false,
      rolldownOptions: {
        input: [path('host/main.tsx'), path('host/hydrate.tsx')],
        output: { entryFileNames: '[name].js' },
      },
    },
  })) as Rolldown.RolldownOutput;
  scripts = new Map(output.map((file) => [`/${file.fileName}`, 'code' in file ? file.code : '']));
  const server = await createServer({
    ...config,
    oxc: { jsx: { development: false } },
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  ({ serve } = await server.ssrLoadModule(path('host/article.tsx')).finally(() => server.close()));
});

/** Loads a page under a strict CSP. */
async function load(page: Page, script: string, markup = '', css = '') {
  const body = `<!doctype html><html lang="en"><link rel="stylesheet" href="/site.css">
    <div id="app">${markup}</div><script type="module" src="/${script}.js"></script>`;
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === '/site.css') return route.fulfill({ contentType: 'text/css', body: css });
    if (pathname !== '/') return route.fulfill({ contentType: 'text/javascript', body: scripts.get(pathname) ?? '' });
    const headers = { 'Content-Security-Policy': "default-src 'self'" };
    return route.fulfill({ contentType: 'text/html', headers, body });
  });
  await page.goto('/');
}

test('under StrictMode a game is drawn, keeps its speed and calls back once', async ({ arcade, page }) => {
  await load(page, 'main');
  await arcade.render({ scene: 'strict', props: { lives: 1, style: { width: 224 } } });
  await expect(arcade.root).toHaveAttribute('data-renderer', 'webgl');
  await arcade.start();
  // A renderer that StrictMode has unmounted once lets go of its context on a timer.
  await expect.poll(() => page.evaluate(() => host.workDone())).toMatchObject({ timers: 0 });
  const frame = await arcade.frame();
  await arcade.hold('ArrowRight', 20);
  expect(await arcade.frame()).toBe(frame + 20);
  const [player] = await arcade.flyers('player');
  expect(player.x).toBe(36);
  expect((await arcade.pixels(player)).colour).toBe('green');
  await expect(arcade.root).toHaveAttribute('data-renderer', 'webgl');
  expect(await page.evaluate(() => host.open().webgl)).toBe(1);

  await arcade.until('gameOver', { step: 120 });
  expect(await arcade.calls('onPhaseChange')).toEqual([
    'attract',
    'respawning',
    'playing',
    'playerExploding',
    'gameOver',
  ]);
  expect(await arcade.calls('onGameOver')).toHaveLength(1);
});

const PAGES = [
  { on: 'a phone', width: 360, height: 740, props: { game: 'invaders' } },
  { on: 'a desktop', width: 1280, height: 600, props: { game: 'invaders' } },
  {
    on: 'a desktop with a reset',
    width: 1280,
    height: 600,
    props: {},
    css: '*, div { margin: 0 } svg { height: auto }',
  },
  {
    on: 'a flex row',
    width: 1280,
    height: 600,
    props: { game: 'asteroids' },
    css: 'main { display: flex; justify-content: center }',
  },
  {
    on: 'a grid',
    width: 1280,
    height: 600,
    props: { game: 'invaders' },
    css: 'main { display: grid; place-items: center }',
  },
  {
    on: 'a page that sizes it',
    width: 1280,
    height: 600,
    props: { game: 'invaders', className: 'game' },
    css: '.game { width: 400px; height: 200px; margin: auto }',
  },
];

for (const { on, width, height, props, css } of PAGES) {
  test(`on ${on}, the server's poster becomes a game under a strict CSP, and nothing moves`, async ({
    arcade,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await load(page, 'hydrate', serve(props), css);
    await arcade.painted();
    const boxes = () => Promise.all([arcade.root, page.locator('#below')].map((element) => element.boundingBox()));
    const served = await boxes();
    const poster = await arcade.root.locator('rect').boundingBox();
    await page.evaluate((props) => {
      window.shifts = [];
      const note = (entry) => shifts.push(entry.value);
      new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: 'layout-shift' });
      hydrate(props);
    }, props);
    await arcade.drawn();
    expect.soft(await page.evaluate(() => shifts)).toEqual([]);
    expect.soft(await boxes()).toEqual(served);
    const near = Object.fromEntries(Object.entries(poster).map(([side, length]) => [side, expect.closeTo(length, 0)]));
    expect.soft(await arcade.root.locator(props.game ? 'canvas' : '[data-part=stage]').boundingBox()).toEqual(near);

    await arcade.root.press('Enter');
    await expect(arcade.root).toHaveAttribute('data-phase', /respawning|playing/);
    await expect(arcade.root.locator('.tca-scores dl')).toHaveCSS('display', 'grid');
  });
}
