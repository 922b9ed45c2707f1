import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { serveFolder } from '../../scripts/helpers/serve-folder.ts';
import { test as base, expect } from './fixture.ts';
import { readPixels } from './pixels.ts';

export const FOLDER = 'static/any-folder';
export const ENTRY = `/${FOLDER}/index.js`;
export const TAG = `<script type="module" src="${ENTRY}"></script>`;
const POLICY = { 'content-security-policy': "default-src 'self'" };
export const arcadeWith = (attributes = 'game="invaders"') =>
  `<timecapsule-arcade id="game" renderer="canvas" ${attributes}></timecapsule-arcade>`;

/** A site of static files under a strict CSP. In `page.evaluate`, `game` is the element with that id. */
export class Site {
  readonly page: Page;
  readonly folder: string;
  readonly url: string;
  readonly scripts: string[] = [];

  constructor(page: Page, folder: string, url: string) {
    Object.assign(this, { page, folder, url });
    page.on('request', (request) => request.url().includes(FOLDER) && this.scripts.push(request.url()));
  }

  get root() {
    return this.page.locator('#game [data-phase]');
  }

  async visit(body: string, { css = '', head = TAG, script = '' } = {}) {
    const links = `<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="page.css">`;
    writeFileSync(join(this.folder, 'index.html'), `<!doctype html>${links}${head}<body>${body}`);
    writeFileSync(join(this.folder, 'page.css'), `body { margin: 0 } .tall { height: 3000px } ${css}`);
    writeFileSync(join(this.folder, 'page.js'), script);
    await this.page.goto(this.url);
    await this.painted();
  }

  async open(...args: Parameters<Site['visit']>) {
    await this.visit(...args);
    await this.drawn();
  }

  async drawn() {
    await expect(this.root).toHaveAttribute('data-renderer');
    await this.painted();
  }

  painted() {
    return this.page.evaluate(async () => {
      for (let paint = 0; paint < 3; paint++) await new Promise(requestAnimationFrame);
    });
  }

  /** From now on, frames pass only through `advance`. */
  takeClock() {
    return this.page.evaluate(() => {
      const listeners = new Set<any>();
      game.clock = { run: (listener) => listeners.add(listener) && (() => listeners.delete(listener)) };
      window.advance = (frames) => {
        for (const listener of [...listeners]) listener(frames);
      };
    });
  }

  async until(phase: string) {
    const reached = (phase) => {
      if (game.phase !== phase) window.advance?.(20);
      return game.phase === phase;
    };
    await expect(this.root).toBeAttached();
    // Not `waitForFunction`, which the page's policy refuses.
    await this.page.evaluate(`(async () => {
      while (!(${reached})('${phase}')) await new Promise(requestAnimationFrame);
    })()`);
  }

  async start() {
    await this.takeClock();
    await this.root.press('Enter');
    await this.until('playing');
  }

  cannon() {
    return this.page.evaluate(() => game.session.flyers().find(({ kind }) => kind === 'player'));
  }

  /** Checks that there is one game, which hears a key and draws its cannon. */
  async steers() {
    await expect(this.page.locator('#game canvas')).toHaveCount(1);
    const { x } = await this.cannon();
    await this.page.keyboard.down('ArrowRight');
    await this.page.evaluate(() => advance(10));
    await this.page.keyboard.up('ArrowRight');
    expect((await this.cannon()).x).toBe(x + 10);
    const field = await this.root.locator('canvas').boundingBox();
    expect((await readPixels(this.page, field, 224, await this.cannon())).colour).toBe('green');
  }
}

export const test = base.extend<{ site: Site }>({
  site: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'element-'));
    cpSync(join(process.env.ARCADE_PACKAGE, 'dist/element'), join(folder, FOLDER), { recursive: true });
    const server = await serveFolder(folder, POLICY);
    await use(new Site(page, folder, server.url));
    server.close();
    rmSync(folder, { recursive: true });
  },
});
