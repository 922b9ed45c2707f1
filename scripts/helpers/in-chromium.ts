import { type Browser, chromium } from '@playwright/test';
import { chromiumOptions } from './chromium.ts';

/** Lends a Chromium to `use`, and closes it whatever happens. */
export async function inChromium(use: (browser: Browser) => Promise<void>): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    await use(browser);
  } finally {
    await browser.close();
  }
}
