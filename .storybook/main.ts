import { readFileSync } from 'node:fs';
import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';

const typeface = readFileSync(new URL('../src/components/overlay/arcade.woff2', import.meta.url), 'base64');

const config: StorybookConfig = {
  framework: { name: '@storybook/react-vite', options: { builder: { viteConfigPath: '.storybook/vite.config.ts' } } },
  stories: ['../stories/*.mdx', '../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  staticDirs: ['public'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, backgrounds: false },
  docs: { defaultName: 'Overview' },
  typescript: {
    // The compiler, unlike the default reader, resolves aliases such as `Look` and understands `@default`.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['src/components/arcade.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
    },
  },
  // Storybook ignores `build` in a Vite config. The workbench and the gallery call flyers by the names of their classes.
  viteFinal: (vite) =>
    mergeConfig(vite, { build: { chunkSizeWarningLimit: 2000, rolldownOptions: { output: { keepNames: true } } } }),
  managerHead: (head = '') =>
    `${head}<style>@font-face { font-family: Arcade; src: url(data:font/woff2;base64,${typeface}) }</style>`,
};

export default config;
