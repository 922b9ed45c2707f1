import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { chunkName } from './scripts/helpers/chunk-name.ts';

const ENTRIES = { index: 'src/element/index.ts', frame: 'src/element/frame/frame.ts' };

/** Gives each entry its own copy of the little that it shares with the chunks, so it is one file that nothing imports. */
const standAlone: Plugin = {
  name: 'stand-alone',
  enforce: 'pre',
  async resolveId(source, importer = '', { kind }) {
    const [entry] =
      Object.entries(ENTRIES).find(([name, file]) => importer.endsWith(file) || importer.endsWith(`for-${name}`)) ?? [];
    if (kind !== 'import-statement' || !entry) return;
    const found = await this.resolve(source, importer);
    return found && `${found.id}${found.id.includes('?') ? '&' : '?'}for-${entry}`;
  },
};

const ADAPTER = resolve('src/element/react-on-preact.ts');
const PREACT: Readonly<Record<string, string>> = {
  react: ADAPTER,
  'react-dom': ADAPTER,
  'react-dom/client': ADAPTER,
  'react/jsx-runtime': 'preact/jsx-runtime',
  'use-sync-external-store/shim': ADAPTER,
  'use-sync-external-store/shim/with-selector': ADAPTER,
};
const OVERLAY = /src.(element|components(?!.scene))|@xstate.react|use-isomorphic-layout-effect/;
const SCENE = /src.components.scene|for-scene$/;

/**
 * Runs the overlay on Preact, which is a tenth of the size. The scene keeps React, as react-three-fiber is built on it,
 * so it gets its own copy of any hook that it shares with the overlay.
 */
const overlayOnPreact: Plugin = {
  name: 'overlay-on-preact',
  enforce: 'pre',
  async resolveId(source, importer = '') {
    if (SCENE.test(importer)) {
      const found = await this.resolve(source, importer);
      return found && OVERLAY.test(found.id) ? `${found.id}?for-scene` : found;
    }
    const preact = OVERLAY.test(importer) && PREACT[source];
    return preact ? this.resolve(preact, importer) : undefined;
  },
};

const framePage: Plugin = {
  name: 'frame-page',
  generateBundle() {
    for (const fileName of ['frame.html', 'frame.css']) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(`src/element/frame/${fileName}`) });
    }
  },
};

/**
 * Few files, so that the element can ask at once for all that the first picture needs: the engine, the cabinet and a
 * game. A file that only another one names would have to wait for it.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  {
    name: 'engine',
    test: /src.(core.(?!check-|define-game|index)[\w-]+|machines.+|session.(session|status|player-field|inspector)|games.(built-in|catalogue|game-name))\.ts$/,
  },
  { name: 'cabinet', test: /src.element.mount\.tsx$/ },
  { name: 'webgl', test: /scene.[\w-]+\.tsx?$/ },
];

// For pages with no bundler: every library is inside, and all is minified.
export default defineConfig({
  plugins: [react(), standAlone, overlayOnPreact, framePage],
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: 'dist/element',
    cssTarget: ['chrome111', 'firefox115', 'safari16.4'],
    lib: { entry: { ...ENTRIES, engine: 'src/engine.ts' }, formats: ['es'] },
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
