// Each of the three browsers has a driver of its own. A tab is the little that a check needs from any of them.
import sharp, { type Region } from 'sharp';
import { launchFirefox } from './firefox.ts';
import { expect, litPixels, PATIENCE, visit } from './visitor.ts';

export type Key = 'Enter' | 'ArrowRight' | ' ' | 'p' | 'w' | 'e' | 'b';

/** Its pages must load hosts/readme/public/listen.js. */
export interface Tab {
  /** The browser's name and version. */
  readonly browser: string;
  open(url: string): Promise<unknown>;
  read(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<void>;
  keyDown(key: Key): Promise<void>;
  keyUp(key: Key): Promise<void>;
  screenshot(): Promise<Uint8Array>;
}

export function inChromiumTab(use: (tab: Tab) => Promise<void>): Promise<void> {
  return visit((page) =>
    use({
      browser: `Chromium ${page.context().browser()?.version()}`,
      open: (url) => page.goto(url),
      read: (expression) => page.evaluate(expression),
      click: (x, y) => page.mouse.click(x, y),
      keyDown: (key) => page.keyboard.down(key),
      keyUp: (key) => page.keyboard.up(key),
      screenshot: () => page.screenshot(),
    }),
  );
}

export async function inFirefoxTab(use: (tab: Tab) => Promise<void>, headless = true): Promise<void> {
  const firefox = await launchFirefox({ headless });
  try {
    const page = await firefox.newPage();
    await use({
      browser: (await firefox.version()).replace(/^firefox\//i, 'Firefox '),
      open: (url) => page.goto(url, { timeout: PATIENCE }),
      read: (expression) => page.evaluate(expression),
      click: (x, y) => page.mouse.click(x, y),
      keyDown: (key) => page.keyboard.down(key),
      keyUp: (key) => page.keyboard.up(key),
      screenshot: () => page.screenshot(),
    });
  } finally {
    await firefox.close();
  }
}

export function until(tab: Tab, expression: string): Promise<void> {
  return expect
    .poll(() => tab.read(expression), { message: `${tab.browser}: ${expression}`, intervals: [100] })
    .toBeTruthy();
}

export async function press(tab: Tab, key: Key): Promise<void> {
  await tab.keyDown(key);
  await tab.keyUp(key);
}

export async function clickOn(tab: Tab, selector: string): Promise<void> {
  const { left, top, width, height } = await boxOf(tab, selector);
  await tab.click(Math.round(left + width / 2), Math.round(top + height / 2));
}

/** Waits until the field has something on it. WebKit's picture of an element loses its top, so it is cut from the page's. */
export function untilDrawn(tab: Tab): Promise<void> {
  const lit = async (): Promise<number> => {
    const box = await boxOf(tab, 'canvas');
    return litPixels(
      await sharp(await tab.screenshot())
        .extract(box)
        .toBuffer(),
    );
  };
  return expect.poll(lit, { message: `${tab.browser}: lit pixels` }).toBeGreaterThan(100);
}

function boxOf(tab: Tab, selector: string): Promise<Region> {
  return tab.read(`boxOf(${JSON.stringify(selector)})`) as Promise<Region>;
}
