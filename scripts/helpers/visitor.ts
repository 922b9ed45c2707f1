// A visitor to a site that has the package in it. The game runs on the display's clock, as it does for anyone.
import { expect as base, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { complaintsOf } from './complaints.ts';
import { inChromium } from './in-chromium.ts';

/** It only stops a check that hangs. */
export const PATIENCE = 180_000;
export const expect = base.configure({ timeout: PATIENCE });

/** Gives `use` a page in Chromium, and fails if the page throws, or logs an error or a warning that is not `excused`. */
export function visit(use: (page: Page) => Promise<void>, excused?: RegExp): Promise<void> {
  return inChromium(async (browser) => {
    const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
    const complaints = complaintsOf(page, { excused });
    page.setDefaultTimeout(PATIENCE);
    try {
      await use(page);
    } finally {
      for (const complaint of complaints) console.error(complaint);
    }
    expect(complaints, 'errors and warnings in the page').toEqual([]);
  });
}

export function arcadeIn(page: Page): Locator {
  return page.locator('[data-phase]:visible');
}

/** Starts or resumes a game from the keyboard, sees it drawn with WebGL, and fires until the score rises. */
export async function play(page: Page, root: Locator = arcadeIn(page)): Promise<void> {
  await expect(root).toHaveAttribute('data-renderer');
  await root.press((await root.getAttribute('data-phase')) === 'paused' ? 'KeyP' : 'Enter');
  await expect(root).toHaveAttribute('data-phase', 'playing');
  await expect(root).toHaveAttribute('data-renderer', 'webgl');
  await expect.poll(async () => litPixels(await root.locator('canvas').screenshot())).toBeGreaterThan(100);

  const score = root.locator('.tca-scores dd').first();
  const before = await score.textContent();
  for (const key of ['Space', 'ArrowRight']) await page.keyboard.down(key);
  await expect(score).not.toHaveText(before ?? '');
  for (const key of ['Space', 'ArrowRight']) await page.keyboard.up(key);
}

/** How many pixels of a picture of the field are lit, between the scores and the lives, which are not on the canvas. */
export async function litPixels(png: Buffer): Promise<number> {
  const { width, height } = await sharp(png).metadata();
  const middle = { left: 8, top: Math.round(height / 6), width: width - 16, height: Math.round((height * 2) / 3) };
  return (await sharp(png).extract(middle).greyscale().raw().toBuffer()).filter((value) => value > 96).length;
}
