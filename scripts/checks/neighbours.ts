// Plays the game among real libraries that want the same keys, focus or styles. Name pages to try only those.
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { inHost } from '../helpers/in-host.ts';
import { run } from '../helpers/run.ts';
import { copySamples } from '../helpers/samples.ts';
import { serveFolder } from '../helpers/serve-folder.ts';
import { arcadeIn, expect, play, visit } from '../helpers/visitor.ts';

/** Each is a page in hosts/neighbours. */
const PAGES: Readonly<Record<string, (page: Page) => Promise<string>>> = {
  reveal: slides,
  hotkeys,
  mui: modal,
  bootstrap: modal,
  radix: modal,
  'radix-element': modal,
  'focus-trap': modal,
  'dark-reader-component': darkReader,
  'dark-reader-element': darkReader,
};

async function slides(page: Page): Promise<string> {
  const slide = (): Promise<number> => page.evaluate('deck.getIndices().h');
  await play(page);
  expect(await slide(), 'the slide, after Right and Space in play').toBe(0);
  await arcadeIn(page).blur();
  for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect.poll(slide).toBe(2);
  return 'Right and Space change the slide only when the game has no focus';
}

async function hotkeys(page: Page): Promise<string> {
  await play(page);
  await arcadeIn(page).blur();
  await page.keyboard.press('KeyS');
  await expect(page.locator('output')).toHaveText('KeyS');
  return "a guarded listener in the capture phase hears only the page's keys";
}

async function modal(page: Page): Promise<string> {
  const root = arcadeIn(page);
  const dialog = page.getByRole('dialog');
  const tabToGame = async (): Promise<void> => {
    await page.getByRole('button', { name: 'Take a break' }).click();
    await expect(root).toHaveAttribute('data-phase', 'attract');
    await expect(root).toBeInViewport();
    await dialog.getByRole('button', { name: 'Back to work' }).press('Tab');
    await expect(root).toBeFocused();
  };

  await tabToGame();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();

  await tabToGame();
  await play(page);
  await page.keyboard.press('Escape');
  await expect(root).toHaveAttribute('data-phase', 'paused');
  // A modal that had begun to close would not last through this.
  await play(page);
  await expect(dialog).toBeVisible();
  return 'Tab reaches the game, and Escape pauses play, or in attract mode closes the modal';
}

async function darkReader(page: Page): Promise<string> {
  const root = arcadeIn(page);
  await expect(page.locator('html')).toHaveAttribute('data-darkreader-scheme', 'dark');
  await expect(root).toHaveAttribute('data-renderer');
  await expect(page.locator('[data-phase]')).toHaveCount(1);
  const scores = await edgesOf(root.locator('[data-part=scores]'));
  const title = await edgesOf(root.locator('[data-part=title]'));
  expect(title.top, "the title's top").toBeGreaterThan(scores.bottom);
  await play(page);
  return 'there is one box, the title is clear of the scores, and it plays';
}

function edgesOf(part: Locator): Promise<DOMRect> {
  return part.evaluate((element) => element.getBoundingClientRect().toJSON());
}

await inHost('neighbours', async (project) => {
  copySamples('docs/modals.md', ['game-dialog.jsx', 'is-for-game.js'], project);
  run(project, 'npm', 'run', 'build');
  const site = await serveFolder(join(project, 'dist'));
  try {
    for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PAGES)) {
      const check = PAGES[name];
      if (!check) throw new Error(`There is no page called ${name}. Try ${Object.keys(PAGES).join(', ')}.`);
      await visit(async (page) => {
        await page.goto(`${site.url}${name}.html`);
        console.log(`✓ ${name}: ${await check(page)}`);
      });
    }
  } finally {
    site.close();
  }
});
