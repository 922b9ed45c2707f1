import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// Built as an app, not a library, for pages with no bundler: all is inside, minified, and each chunk's own imports
// are fetched beside it instead of after it.
export default defineConfig({
  plugins: [react()],
  base: './',
  build: {
    outDir: 'dist/element',
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: { index: 'src/element/index.ts', engine: 'src/engine.ts' },
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
