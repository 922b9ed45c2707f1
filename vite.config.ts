import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  build: {
    lib: {
      entry: { index: 'src/index.ts', engine: 'src/engine.ts', testing: 'src/testing/index.ts' },
      formats: ['es'],
    },
    // The host's bundler minifies; readable code gives its developer readable stack traces.
    minify: false,
    cssMinify: true,
    rolldownOptions: {
      external: /^(react|react-dom|three|xstate|@react-three\/fiber)($|\/)/,
      // It would cost a helper file, and a wrapper round each `import()`. The host's bundler merges what is small.
      experimental: { chunkOptimization: false },
      output: {
        // No hash: the host's bundler adds its own, and lists every name in its first load.
        chunkFileNames: ({ name, facadeModuleId }) =>
          `chunks/${/games.(\w+).definition/.exec(facadeModuleId ?? '')?.[1] ?? name.replace('-renderer', '')}.js`,
        // Left to itself, the bundler makes a file of each scrap that two others share. Larger files compress better.
        codeSplitting: {
          groups: [
            { name: 'catalogue', test: /(core.game|catalogue|ranges)\.ts/ },
            { name: 'core', test: /src.core.(?!check-|define-game|index)|browser.renderer\.ts/ },
          ],
        },
      },
    },
  },
});
