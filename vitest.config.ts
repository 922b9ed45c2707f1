import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { chromiumOptions } from './scripts/helpers/chromium.ts';
import { sourceAlias } from './scripts/helpers/source-alias.ts';

export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias: sourceAlias },
        test: { name: 'unit', include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 60_000 },
      },
      {
        extends: '.storybook/vite.config.ts',
        plugins: [storybookTest({ configDir: '.storybook' })],
        root: import.meta.dirname,
        test: {
          name: 'stories',
          testTimeout: 60_000,
          fileParallelism: false,
          browser: {
            enabled: true,
            headless: true,
            provider: playwright({ launchOptions: chromiumOptions() }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
