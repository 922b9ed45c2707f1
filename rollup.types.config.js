import { dts } from 'rollup-plugin-dts';
import manifest from './package.json' with { type: 'json' };

const FOLDER = './dist/types/';

// Each `types` in `exports` is built from its namesake in src/, and holds only what that entry reaches.
const names = Object.values(manifest.exports).flatMap(
  ({ types }) => types?.slice(FOLDER.length, -'.d.ts'.length) ?? [],
);

export default {
  input: Object.fromEntries(names.map((name) => [name, `src/${name}.ts`])),
  plugins: [dts({ tsconfig: 'tsconfig.build.json' })],
  output: { dir: FOLDER, chunkFileNames: 'chunks/[name]-[hash].d.ts' },
};
