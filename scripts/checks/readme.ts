// Plays the README's two snippets as they are written, on pages with no styles, in the browsers that are named.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOSTS } from '../helpers/in-host.ts';
import { sample } from '../helpers/samples.ts';
import { servePacked } from '../helpers/serve-app.ts';
import { clickOn, inChromiumTab, inFirefoxTab, press, type Tab, until, untilDrawn } from '../helpers/tab.ts';
import { expect } from '../helpers/visitor.ts';
import { inWebKitTab } from '../helpers/webkit.ts';

interface Browser {
  inTab(use: (tab: Tab) => Promise<void>): Promise<void>;
  /** Headless Firefox has WebGL on some systems and not on others. */
  readonly webgl: boolean;
  /** Firefox runs no audio context on a machine with no sound card. */
  readonly sound: boolean;
}

const BROWSERS: Readonly<Record<string, Browser>> = {
  chromium: { inTab: inChromiumTab, webgl: true, sound: true },
  firefox: { inTab: inFirefoxTab, webgl: false, sound: false },
  'firefox-window': { inTab: (use) => inFirefoxTab(use, false), webgl: true, sound: false },
  webkit: { inTab: inWebKitTab, webgl: true, sound: true },
};

const PAGES = { React: '', HTML: 'element.html' };

async function play(tab: Tab, url: string, { webgl, sound }: Browser): Promise<void> {
  await tab.open(url);
  await until(tab, `find('[data-phase=attract][data-renderer]') !== null`);
  const share = await tab.read(`boxOf('[data-phase]').height / innerHeight`);
  expect(share, "the box's share of the viewport's height").toBeCloseTo(0.85, 1);
  await untilDrawn(tab);

  await clickOn(tab, '[data-phase]');
  await until(tab, `find('[data-phase=playing]') !== null`);
  if (webgl) await until(tab, `find('[data-renderer=webgl]') !== null`);
  await untilDrawn(tab);

  await press(tab, 'p');
  await until(tab, `find('[data-phase=paused] [data-screen] button') !== null`);
  await clickOn(tab, '[data-screen] button');
  await until(tab, `find('[data-phase=paused]') === null`);

  for (const key of [' ', 'ArrowRight'] as const) await tab.keyDown(key);
  await until(tab, `Number(find('.tca-scores dd').textContent) > 0`);
  if (sound) await until(tab, 'heard');
  for (const key of [' ', 'ArrowRight'] as const) await tab.keyUp(key);
  expect(await tab.read('complaints'), 'errors and warnings in the page').toEqual([]);
}

const site = await servePacked((project) => {
  cpSync(join(HOSTS, 'readme'), project, { recursive: true });
  writeFileSync(join(project, 'page.tsx'), sample('README.md', 'tsx'));
  const element = join(project, 'node_modules/timecapsule-arcade/dist/element');
  cpSync(element, join(project, 'public/element'), { recursive: true });
  const html = `<!doctype html><script src="listen.js"></script>${sample('README.md', 'html')}`;
  writeFileSync(join(project, 'public', PAGES.HTML), html);
});
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : ['chromium', 'firefox']) {
    const browser = BROWSERS[name];
    if (!browser) throw new Error(`There is no browser called ${name}. Try ${Object.keys(BROWSERS).join(', ')}.`);
    await browser.inTab(async (tab) => {
      for (const [snippet, path] of Object.entries(PAGES)) {
        await play(tab, site.url + path, browser);
        const renderer = await tab.read(`find('[data-renderer]').dataset.renderer`);
        const sound = browser.sound ? ', with sound' : '';
        console.log(`✓ the ${snippet} snippet plays by pointer and keys in ${tab.browser}, on ${renderer}${sound}`);
      }
    });
  }
} finally {
  site.close();
}
