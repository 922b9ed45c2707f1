import { posix } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { CHUNK_GROUPS, chunkName } from './scripts/helpers/chunk-groups.ts';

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
 * Has each `import()` ask for its chunk's own imports beside it, not after it. Vite's preloading would do that with
 * links in the host's head, to files that are gone once the host's bundler has renamed them.
 */
const sideBySide: Plugin = {
  name: 'side-by-side',
  generateBundle(_, bundle) {
    const withImports = (file: string): Set<string> => {
      const files = new Set([file]);
      for (const each of files) {
        const chunk = bundle[each];
        if (chunk?.type === 'chunk') for (const next of chunk.imports) files.add(next);
      }
      return files;
    };
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk') continue;
      const folder = posix.dirname(chunk.fileName);
      const loaded = withImports(chunk.fileName);
      chunk.code = chunk.code.replace(/\bimport\(["`](\.[^"`]+)["`]\)/g, (call, path) => {
        const files = [...withImports(posix.join(folder, path))].filter((file) => !loaded.has(file));
        const calls = files.map((file) => `import("./${posix.relative(folder, file)}")`);
        return calls.length > 1 ? `Promise.all([${calls}]).then(all=>all[0])` : call;
      });
    }
  },
};

/** The entry names every chunk, so here the scraps of React and of the scene are gathered too. */
const GROUPS = [
  ...CHUNK_GROUPS,
  { name: 'react', test: /node_modules.(react|scheduler)[\\/]|shell.[\w-]+\.ts$/ },
  { name: 'webgl', test: /scene.(?!looks)[\w-]+\.tsx?$/ },
];

// For pages with no bundler: React and three are inside, and all is minified.
export default defineConfig({
  plugins: [react(), standAlone, sideBySide],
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
