// Installs the tarball in each kind of site that is named, or in all of them, and plays it in Chromium.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { ArcadeElement } from '../../src/element/index.ts';
import { compile } from '../helpers/compile.ts';
import { inHost } from '../helpers/in-host.ts';
import { run } from '../helpers/run.ts';
import { copySamples } from '../helpers/samples.ts';
import { serveApp } from '../helpers/serve-app.ts';
import { type Served, serveFolder } from '../helpers/serve-folder.ts';
import { expect, play, visit } from '../helpers/visitor.ts';

const DOC = 'docs/installing.md';
const NOT_FOR_THE_ELEMENT = ['three', '@react-three/fiber', 'react-dom', '@types/react'];

const CHECKS: Readonly<Record<string, (project: string) => Promise<string>>> = {
  async element(project) {
    expectNoPeers(project);
    const size = megabytesIn(join(project, 'node_modules'));
    compile(project, ['consumer.ts']);
    await playAt(await serveApp(project));
    return `installs in ${size} MB with no peers, compiles with no @types/react, and plays once Vite has bundled it`;
  },

  async vue(project) {
    await playAt(await buildFromDocs(project, 'vite.config.js', 'Game.vue'), async (page) => {
      await expectBindings(page);
      await page.keyboard.press('KeyP');
      await page.getByRole('button', { name: 'Settings' }).click();
      const sound = page.getByRole('button', { name: /^Sound/ });
      await expect(sound).toContainText('Off');
      // With `storage` on, this would be saved.
      await page.keyboard.press('KeyM');
      await expect(sound).toContainText('On');
      expect(await page.evaluate('localStorage.length')).toBe(0);
    });
    return 'plays with no peers, with strings for properties, and with `lives` set and unset';
  },

  async svelte(project) {
    await playAt(await buildFromDocs(project, 'Game.svelte'), expectBindings);
    return 'plays with no peers, with `lives` set and unset';
  },

  async astro(project) {
    await playAt(await buildFromDocs(project, 'src/components/Game.astro'));
    return 'plays with no peers';
  },

  async webpack(project) {
    const log = run(project, 'npm', 'run', 'build');
    expect(log).toContain('compiled successfully');
    for (const path of ['component.html', 'element.html']) {
      const { url, close } = await serveFolder(project);
      await playAt({ url: url + path, close });
    }
    return 'bundles the component and the element with no warning, and both play';
  },
};

function expectNoPeers(project: string): void {
  const installed = NOT_FOR_THE_ELEMENT.filter((name) => existsSync(join(project, 'node_modules', name)));
  expect(installed, 'what is installed, and not needed').toEqual([]);
}

function megabytesIn(folder: string): string {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return (files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0) / 1e6).toFixed(1);
}

function buildFromDocs(project: string, ...samples: string[]): Promise<Served> {
  expectNoPeers(project);
  copySamples(DOC, samples, project);
  run(project, 'npm', 'run', 'build');
  return serveFolder(join(project, 'dist'));
}

function playAt({ url, close }: Served, more?: (page: Page) => Promise<void>): Promise<void> {
  return visit(async (page) => {
    await page.goto(url);
    await play(page);
    await more?.(page);
  }).finally(close);
}

/** The page hears the score, and the game follows a `lives` that is unset, set, and unset again. */
async function expectBindings(page: Page): Promise<void> {
  await expect(page.getByText(/^Score [1-9]\d*$/).first()).toBeVisible();
  for (const lives of [undefined, 5, undefined]) {
    await page.evaluate(`setLives(${lives})`);
    const started = await page.locator('timecapsule-arcade').evaluate((arcade: ArcadeElement) => {
      arcade.restart();
      return arcade.session?.hud.lives;
    });
    expect(started, `a new game's lives, when the prop is ${lives}`).toBe(lives ?? 3);
  }
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS)) {
  const check = CHECKS[name];
  if (!check) throw new Error(`There is no host called ${name}. Try ${Object.keys(CHECKS).join(', ')}.`);
  await inHost(name, async (project) => console.log(`✓ ${name}: ${await check(project)}`));
}
