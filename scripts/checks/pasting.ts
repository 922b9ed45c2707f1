// Pastes the samples of docs/pasting.md into a page, with the packed element on another site, and plays them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { inHost } from '../helpers/in-host.ts';
import { samplesIn } from '../helpers/samples.ts';
import { serveFolder } from '../helpers/serve-folder.ts';
import { expect, play, visit } from '../helpers/visitor.ts';

interface Paste {
  readonly html: string | undefined;
  /** What the other site sends with each file. */
  readonly headers?: Readonly<Record<string, string>>;
  check(page: Page): Promise<void>;
}

const [script, iframe] = samplesIn('docs/pasting.md').filter(({ language }) => language === 'html');

const PASTES: Readonly<Record<string, Paste>> = {
  'script tag': { html: script?.code, headers: { 'access-control-allow-origin': '*' }, check: play },
  iframe: { html: iframe?.code, check: playInFrame },
};

async function playInFrame(page: Page): Promise<void> {
  await page.evaluate(`window.posts = []; addEventListener('message', ({ data }) => posts.push(data))`);
  const root = page.frameLocator('iframe').locator('[data-phase]');
  await expect(root).toHaveAttribute('aria-label', 'Asteroids');
  await play(page, root);
  const posts = (): Promise<unknown[]> => page.evaluate('posts');
  const source = 'timecapsule-arcade';
  await expect.poll(posts).toContainEqual({ source, type: 'phasechange', detail: 'playing' });
  await expect.poll(posts).toContainEqual({ source, type: 'score', detail: expect.objectContaining({ lives: 5 }) });
}

await inHost('element', async (project) => {
  for (const [name, { html, headers, check }] of Object.entries(PASTES)) {
    if (!html) throw new Error(`docs/pasting.md has no sample of the ${name}.`);
    const files = await serveFolder(join(project, 'node_modules/timecapsule-arcade/dist'), headers);
    const blog = await serveFolder(project);
    try {
      writeFileSync(join(project, 'index.html'), `<!doctype html>${html.replace('https://example.com/', files.url)}`);
      // By another name, so that it is another site, and not only another origin.
      await visit((page) => page.goto(blog.url.replace('127.0.0.1', 'localhost')).then(() => check(page)));
      console.log(`✓ the ${name} plays from another site`);
    } finally {
      files.close();
      blog.close();
    }
  }
});
