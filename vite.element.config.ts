import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { chunkName } from './scripts/helpers/chunk-name.ts';

const ENTRY = 'src/element/index.ts';

/** Gives the entry its own copy of the little that it shares with the chunks, so it is one file that nothing imports. */
const standAlone: Plugin = {
  name: 'stand-alone',
  enforce: 'pre',
  async resolveId(source, importer, { kind }) {
    if (kind !== 'import-statement' || !(importer?.endsWith(ENTRY) || importer?.endsWith('own-copy'))) return;
    const found = await this.resolve(source, importer);
    return found && `${found.id}${found.id.includes('?') ? '&' : '?'}own-copy`;
  },
};

/**
 * Few files, so that the element can ask at once for all that the first picture needs: the engine, the cabinet and a
 * game. A file that only another one names would have to wait for it.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  {
    name: 'engine',
    test: /rolldown.runtime|src.(core.(?!check-|define-game|index)[\w-]+|machines.+|session.(?!create).+|games.(built-in|catalogue|game-name))\.ts$/,
  },
  { name: 'cabinet', test: /src.(element.mount|components.cabinet-view)\.tsx$/ },
  { name: 'webgl', test: /scene.[\w-]+\.tsx?$/ },
];

// For pages with no bundler: React and three are inside, and all is minified.
export default defineConfig({
  plugins: [react(), standAlone],
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: 'dist/element',
    lib: { entry: { index: ENTRY, engine: 'src/engine.ts' }, formats: ['es'] },
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      output: {
        minify: true,
        comments: false,
        chunkFileNames: (chunk) => `chunks/${chunkName(chunk)}-[hash:6].js`,
        codeSplitting: { groups: GROUPS },
      },
    },
  },
});
