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
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
