import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { HOSTS } from './in-host.ts';
import { run } from './run.ts';
import { serveApp } from './serve-app.ts';
import { arcadeIn, expect, play, visit } from './visitor.ts';

/** Words that each library has once in its code. */
const SIGNATURES = {
  three: 'Multiple instances of Three.js being imported',
  'react-three-fiber': 'R3F: Hooks can only be used within the Canvas component',
  react: 'React.Children.only expected to receive a single React element child',
};

interface PlayOptions {
  readonly looks?: readonly string[];
  readonly excused?: RegExp;
  /** React warns only in development. */
  readonly mode?: 'development' | 'production';
}

/** The look of the rack on each side of the host's own scene. It is white in classic, and in 3d its lower rows are blue. */
async function looksInScene(page: Page): Promise<(string | undefined)[]> {
  const png = await page.locator('aside canvas').screenshot();
  const sides = [0, 220].map(async (left) => {
    const rgb = await sharp(png).extract({ left, top: 20, width: 180, height: 100 }).removeAlpha().raw().toBuffer();
    let [white, blue] = [0, 0];
    for (let at = 0; at < rgb.length; at += 3) {
      if (rgb.readUInt8(at + 2) < 128) continue;
      if (rgb.readUInt8(at) > 0.8 * rgb.readUInt8(at + 2)) white++;
      else blue++;
    }
    if (blue > 300) return '3d';
    return white > 300 ? 'classic' : undefined;
  });
  return Promise.all(sides);
}

/**
 * Renders hosts/react on a server, in a project that has the package and its peers. Then hydrates and plays it, beside
 * the host's own scene, from a bundle that has one copy of each library.
 */
export async function playReactApp(
  project: string,
  { looks = ['classic'], excused, mode }: PlayOptions = {},
): Promise<void> {
  cpSync(join(HOSTS, 'react'), project, { recursive: true });
  run(project, process.execPath, 'server.js');
  const app = await serveApp(project, mode);
  try {
    for (const [name, words] of Object.entries(SIGNATURES)) {
      expect(app.code.split(words).length - 1, `copies of ${name}`).toBe(1);
    }
    for (const look of looks) {
      await visit(async (page) => {
        await page.goto(`${app.url}#${look}`);
        await play(page);
        await expect(arcadeIn(page).locator('[data-look]')).toHaveAttribute('data-look', look);
        await arcadeIn(page).press('KeyP');
        await expect(page.locator('output')).toHaveText('paused');
        await expect.poll(() => looksInScene(page)).toEqual(['classic', '3d']);
      }, excused);
    }
  } finally {
    app.close();
  }
}
