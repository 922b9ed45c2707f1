import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sourceAlias } from '../scripts/helpers/source-alias.ts';

// Not the package's own config, which builds a library and leaves React and three out.
export default defineConfig({
  plugins: [react()],
  resolve: { alias: sourceAlias },
  // These are imported late, and finding them late would reload the page in the middle of a story.
  optimizeDeps: {
    include: [
      '@react-three/fiber',
      'three',
      'xstate',
      '@statelyai/inspect',
      'react-dom/client',
      '@storybook/addon-docs/blocks',
    ],
  },
});
