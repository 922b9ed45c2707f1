import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { CHUNK_GROUPS, chunkName } from './scripts/helpers/chunk-groups.ts';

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
        chunkFileNames: (chunk) => `chunks/${chunkName(chunk)}.js`,
        codeSplitting: { groups: CHUNK_GROUPS },
      },
    },
  },
});
