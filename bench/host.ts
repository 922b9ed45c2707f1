import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from '@playwright/test';
import { chromiumOptions } from '../scripts/helpers/chromium.ts';
import { installPacked } from '../scripts/helpers/install-packed.ts';
import { serveFolder } from '../scripts/helpers/serve-folder.ts';
import type * as Engine from '../src/engine.ts';
import type { Screen } from './cases.ts';
import type { Setup } from './pages/setup.ts';
import { buildSite, type PageName } from './site.ts';

/** A site that has installed the packed package, and a browser to visit it. */
export interface Host {
  readonly engine: typeof Engine;
  readonly browser: Browser;
  /** The folder that is served. */
  readonly site: string;
  /** Opens a page, with pages/probe.ts in it. `prepare` sees the tab before anything is asked for. */
  visit(name: PageName, screen: Screen, setup: Setup, prepare?: (page: Page) => unknown): Promise<Page>;
  close(): Promise<void>;
}

export async function openHost(): Promise<Host> {
  const { folder, remove } = installPacked();
  const undo: (() => unknown)[] = [remove];
  const close = async (): Promise<void> => {
    for (const step of undo) await step();
  };
  try {
    const site = await buildSite(folder);
    // Anywhere but in node_modules, tsx would follow the `paths` of tsconfig.json to src/.
    const entry = join(folder, 'node_modules', 'engine.mjs');
    writeFileSync(entry, "export * from 'timecapsule-arcade/engine';");
    const engine: typeof Engine = await import(pathToFileURL(entry).href);
    const server = await serveFolder(site, { 'content-encoding': 'gzip' });
    undo.unshift(server.close);
    const browser = await chromium.launch(chromiumOptions());
    undo.unshift(() => browser.close());

    const visit: Host['visit'] = async (name, { viewport, deviceScaleFactor }, setup, prepare) => {
      const page = await browser.newPage({ viewport, deviceScaleFactor });
      page.setDefaultTimeout(120_000);
      page.on('pageerror', (error) => {
        console.error(`The ${name} page threw:`, error);
        process.exitCode = 1;
      });
      // tsx wraps each named function in this, those that are sent to the page too.
      await page.addInitScript('window.__name = (named) => named');
      await page.addInitScript({ path: join(site, 'probe', 'index.js') });
      await prepare?.(page);
      await page.goto(`${server.url}${name}/?${new URLSearchParams({ setup: JSON.stringify(setup) })}`);
      return page;
    };
    return { engine, browser, site, visit, close };
  } catch (error) {
    await close();
    throw error;
  }
}
