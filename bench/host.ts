import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig, preview } from 'vite';
import { chromiumOptions } from '../scripts/chromium.ts';
import { installPacked } from '../scripts/install-packed.ts';
import type * as Engine from '../src/engine.ts';
import type { Screen } from './cases.ts';
import type { Setup } from './pages/setup.ts';

/** Each page's entry. The package is named only here, so it is the installed one that the pages get. */
const PAGES = {
  react: "import { mount } from '../pages/react.tsx'; mount();",
  arcade: "import { Arcade } from 'timecapsule-arcade'; import { mount } from '../pages/react.tsx'; mount(Arcade);",
  'floor-empty': "import '../pages/floor-empty.ts';",
  'floor-canvas': "import '../pages/floor-canvas.ts';",
  'floor-webgl': "import '../pages/floor-webgl.tsx';",
};

export interface Visit {
  readonly page: keyof typeof PAGES;
  readonly screen: Screen;
  readonly setup: Setup;
  /** Runs pages/probe.ts in the page. */
  readonly probed?: boolean;
}

/** A site that has installed the packed package, and a browser to visit it. */
export interface Host {
  readonly engine: typeof Engine;
  readonly browser: Browser;
  /** `fetched` gathers the path of each file that the page asks for. */
  visit(visit: Visit): Promise<{ page: Page; fetched: ReadonlySet<string> }>;
  close(): Promise<void>;
}

const QUIET = { configFile: false, logLevel: 'error' } satisfies InlineConfig;

/** Builds each page by itself, so that no chunk is shaped by what another page needs. */
async function buildSite(folder: string, site: string): Promise<void> {
  cpSync(new URL('pages', import.meta.url), join(folder, 'pages'), { recursive: true });
  for (const [name, entry] of Object.entries(PAGES)) {
    const root = join(folder, name);
    mkdirSync(root);
    writeFileSync(
      join(root, 'index.html'),
      `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0"><script type="module">${entry}</script>`,
    );
    await build({ ...QUIET, root, base: './', plugins: [react()], build: { outDir: join(site, name) } });
  }
  await build({
    ...QUIET,
    root: folder,
    build: {
      outDir: join(site, 'probe'),
      lib: { entry: 'pages/probe.ts', formats: ['iife'], name: 'unused', fileName: () => 'index.js' },
    },
  });
}

export async function openHost(): Promise<Host> {
  const { folder, remove } = installPacked();
  const undo: (() => unknown)[] = [remove];
  const close = async (): Promise<void> => {
    for (const step of undo) await step();
  };
  try {
    const site = join(folder, 'site');
    await buildSite(folder, site);
    // Anywhere but in node_modules, tsx would follow the `paths` of tsconfig.json to src/.
    const entry = join(folder, 'node_modules', 'engine.mjs');
    writeFileSync(entry, "export * from 'timecapsule-arcade/engine';");
    const engine: typeof Engine = await import(pathToFileURL(entry).href);
    const server = await preview({ ...QUIET, root: folder, build: { outDir: site }, preview: { port: 0 } });
    undo.unshift(() => server.close());
    const browser = await chromium.launch(chromiumOptions());
    undo.unshift(() => browser.close());

    const visit: Host['visit'] = async ({ page: name, screen: { viewport, deviceScaleFactor }, setup, probed }) => {
      const page = await browser.newPage({ viewport, deviceScaleFactor, baseURL: server.resolvedUrls?.local[0] });
      const fetched = new Set<string>();
      page.on('request', (request) => {
        const { protocol, pathname } = new URL(request.url());
        if (protocol === 'http:') fetched.add(join(site, pathname));
      });
      page.on('pageerror', (error) => {
        console.error(`The ${name} page threw:`, error);
        process.exitCode = 1;
      });
      if (probed) await page.addInitScript({ path: join(site, 'probe', 'index.js') });
      await page.goto(`${name}/index.html?${new URLSearchParams({ setup: JSON.stringify(setup) })}`);
      return { page, fetched };
    };
    return { engine, browser, visit, close };
  } catch (error) {
    await close();
    throw error;
  }
}
