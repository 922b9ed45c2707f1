import react from '@vitejs/plugin-react';
import { defineConfig, type Rolldown } from 'vite';
import { chunkName } from './scripts/helpers/chunk-name.ts';

/** Left to itself, the bundler makes a file of each scrap that two others share. Larger files compress better. */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  // What the shell needs, kept out of the next.
  { name: 'catalogue', test: /(core.(game|driver|options|validate)|catalogue|game-name)\.ts$/ },
  { name: 'core', test: /(src.core.(?!check-|define-game|index)[\w-]+)\.ts$/ },
];

export default defineConfig({
  plugins: [react()],
  build: {
    lib: {
      entry: { index: 'src/index.ts', engine: 'src/engine.ts', scene: 'src/scene.ts', testing: 'src/testing/index.ts' },
      formats: ['es'],
    },
    // The host's bundler minifies; readable code gives its developer readable stack traces.
    minify: false,
    cssMinify: true,
    cssTarget: ['chrome111', 'firefox115', 'safari16.4'],
    rolldownOptions: {
      external: /^(react|react-dom|three|xstate|@xstate\/react|@react-three\/fiber)($|\/)/,
      // It would cost a helper file, and a wrapper round each `import()`. The host's bundler merges what is small.
      experimental: { chunkOptimization: false },
      output: {
        // No hash: the host's bundler adds its own, and lists every name in its first load.
        chunkFileNames: (chunk) => `chunks/${chunkName(chunk)}.js`,
        codeSplitting: { groups: GROUPS },
      },
    },
  },
});
