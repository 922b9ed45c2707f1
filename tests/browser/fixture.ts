import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { type Box, readPixels } from './pixels.ts';

export { expect };

export interface Setup {
  /** Laid over `{ game: 'invaders', seed: 0 }`. With null the page has no `<Arcade>`. */
  props?: object | null;
  /** Markup above and below the `<main>` that holds it. */
  before?: string;
  after?: string;
  css?: string;
  /** One of the ways to hold it, from host/scenes.tsx. */
  scene?: 'strict' | 'activity' | 'many' | 'linked' | 'frame' | 'late' | 'restless' | 'own';
  /** Leaves out the `clock` prop, so that the display drives the game. */
  realClock?: boolean;
}

/** The host page, as a visitor and its developer meet it. In `page.evaluate`, see `window.host` in host/main.tsx. */
export class ArcadePage {
  readonly page: Page;
  readonly root: Locator;

  constructor(page: Page) {
    this.page = page;
    this.root = page.locator('main > [data-phase]');
  }

  /** Loads the page and waits for the first picture of the renderer that is to stay. */
  async open(setup: Setup = {}, renderer = setup.realClock ? undefined : ((setup.props as any)?.renderer ?? 'auto')) {
    await this.visit(setup);
    if (renderer === 'auto') await expect(this.root).toHaveAttribute('data-renderer', 'webgl');
    await this.drawn();
  }

  /** Loads the page and waits for nothing of the game's. */
  async visit(setup: Setup = {}) {
    await this.page.goto('/');
    await this.render({ props: {}, ...setup });
  }

  /** Renders the host again. What is left out stays as it was. */
  async render({ props, ...rest }: Setup = {}) {
    const changes = props === undefined ? rest : { ...rest, props: props && { game: 'invaders', seed: 0, ...props } };
    await this.page.evaluate((changes) => host.render(changes), changes);
  }

  async drawn() {
    await expect(this.root).toHaveAttribute('data-renderer');
    await this.page.evaluate(() => document.fonts.ready);
    await this.painted();
  }

  /** Lets the browser lay out, tell its observers and paint. No frame passes on the manual clock. */
  async painted() {
    await this.page.evaluate(async () => {
      for (let paint = 0; paint < 3; paint++) await new Promise(requestAnimationFrame);
    });
  }

  /** Starts a game from the keyboard, and waits for the player to appear. */
  async start() {
    await this.root.press('Enter');
    await this.until('playing');
  }

  async advance(frames = 1) {
    await this.page.evaluate((frames) => host.advance(frames), frames);
  }

  /** Holds a key down while frames pass. */
  async hold(key: string, frames = 1) {
    await this.page.keyboard.down(key);
    await this.advance(frames);
    await this.page.keyboard.up(key);
  }

  /**
   * Plays until a phase comes, or a condition on the session holds. The condition runs in the page, so it cannot use the
   * spec's variables. Each look costs a picture, so it looks every `step` frames.
   */
  async until(goal: string | ((session: any) => unknown), { step = 10, limit = 36_000 } = {}) {
    const reached = typeof goal === 'string' ? `host.handle.phase === '${goal}'` : `(${goal})(host.handle.session)`;
    const arrived = await this.page.evaluate(`(async () => {
      for (let waited = 0; waited < ${limit} && !(${reached}); waited += ${step}) await host.advance(${step});
      return Boolean(${reached});
    })()`);
    if (!arrived) throw new Error(`Waited ${limit} frames for ${goal}, in vain. The phase is ${await this.phase()}.`);
  }

  phase() {
    return this.root.getAttribute('data-phase');
  }

  frame(): Promise<number> {
    return this.page.evaluate(() => host.handle.session.frame);
  }

  flyers(kind: string): Promise<(Box & { id: number })[]> {
    return this.page.evaluate((kind) => host.handle.session.flyers().filter((flyer) => flyer.kind === kind), kind);
  }

  /** The numbers that the overlay shows. Attract mode shows no lives or wave. */
  hud() {
    return this.root.evaluate((root) => {
      const [score, highScore] = [...root.querySelectorAll('.tca-scores dd')].map((dd) => Number(dd.textContent));
      const [lives, wave] = root.querySelector('.tca-reserves')?.textContent.match(/\d+/g).map(Number) ?? [];
      return { score, highScore, lives, wave };
    });
  }

  /** What a callback has been given so far, call by call. */
  calls(name: 'onPhaseChange' | 'onScore' | 'onGameOver' | 'onError'): Promise<any[]> {
    return this.page.evaluate((name) => host.log[name], name);
  }

  button(name: string | RegExp) {
    return this.root.getByRole('button', { name });
  }

  /** What is on screen in a box of the field, such as a flyer's. */
  async pixels(box: Box, fieldWidth = 224) {
    return readPixels(this.page, await this.root.locator('canvas:not(.tca-icon)').boundingBox(), fieldWidth, box);
  }
}

export const test = base.extend<{ arcade: ArcadePage; complaints: string[] }>({
  page: async ({ page }, use) => {
    // It would rest on the page's corner, and so reach for a game that is there.
    await page.mouse.move(-1, -1);
    await use(page);
  },
  /** Uncaught errors, and the console's errors and warnings. A test that expects one takes it out of the list. */
  complaints: [
    async ({ page }, use) => {
      const complaints = [];
      page.on('pageerror', (error) => complaints.push(error.stack ?? error.message));
      page.on('console', (message) => {
        const serious = ['error', 'warning', 'assert'].includes(message.type());
        if (serious && !message.text().includes('GL Driver Message')) complaints.push(message.text());
      });
      await use(complaints);
      expect(complaints, 'errors and warnings in the page').toEqual([]);
    },
    { auto: true },
  ],
  arcade: ({ page }, use) => use(new ArcadePage(page)),
});
