import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/helpers/chromium.ts';

// A run empties its output folder as it starts, so each has its own. Workers inherit the name.
process.env.ARCADE_RUN ??= String(process.pid);

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  outputDir: `test-results/${process.env.ARCADE_RUN}`,
  globalSetup: './tests/browser/serve-host.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Tests count frames, not seconds, so these only stop one that hangs.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.ARCADE_HOST_URL,
    viewport: { width: 640, height: 720 },
    screenshot: 'only-on-failure',
    launchOptions: chromiumOptions(),
  },
});
