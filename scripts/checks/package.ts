// Checks the package as its users get it: the tarball's manifest, files and types.
import { deepStrictEqual } from 'node:assert';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { ENTRIES, importEntries } from '../helpers/entries.ts';
import { playElementApp, playReactApp } from '../helpers/host-app.ts';
import { CHECKOUT, install, inTemporaryFolder, pack } from '../helpers/install-packed.ts';
import { run } from '../helpers/run.ts';

/** What is shipped although no entry imports it. */
const PAPERS = ['LICENSE', 'README.md', 'dist/element/LICENSES.md'];

const CONSUMER = `
  ${ENTRIES.map((entry, index) => `export * as entry${index} from '${entry}';`).join('\n')}
  import { Arcade, useArcade } from 'timecapsule-arcade';
  import { invaders, reskin } from 'timecapsule-arcade/engine';

  export const acme = reskin(invaders, { id: 'acme' });
  export const useControl = () => useArcade();
  export const right = <Arcade game={acme} lives={5} onGameOver={({ score }) => score.toFixed()} />;
  // @ts-expect-error: there is no such game
  export const wrongValue = <Arcade game="pong" />;
  // @ts-expect-error: there is no such prop
  export const wrongName = <Arcade live={5} />;
  // @ts-expect-error: three's elements are not the host's
  export const leak = <mesh />;

  const element = document.createElement('timecapsule-arcade');
  element.game = acme;
  element.addEventListener('gameover', ({ detail }) => detail.score.toFixed());
  // @ts-expect-error: there is no such look
  element.look = 'neon';
`;

await inTemporaryFolder(async (project) => {
  const tarball = pack(project);
  run(CHECKOUT, 'npx', '--no', '--', 'publint', 'run', tarball, '--strict');
  console.log('✓ publint finds nothing wrong');
  run(CHECKOUT, 'npx', '--no', '--', 'attw', tarball, '--profile', 'esm-only');
  console.log('✓ are-the-types-wrong finds nothing wrong for ESM and bundlers');

  install(tarball, project, { '@types/react': manifest.devDependencies['@types/react'] });
  deepStrictEqual(unreached(join(project, 'node_modules', manifest.name)), PAPERS);
  console.log('✓ every file but the licences and the README is reached from an entry');
  for (const module of ['nodenext', 'preserve']) compile(project, module);
  console.log('✓ consumers on nodenext and bundler compile, libraries included, and what is wrong is an error');
  importEntries(project);
  console.log(`✓ all ${ENTRIES.length} entries import in Node`);
  await playReactApp(project);
  console.log("✓ the component plays with the host's three");
  await playElementApp(project);
  console.log("✓ the element plays after a host's bundler has been over it");
});

/** The files of an installed package that no import leads to from its `exports`. */
function unreached(folder: string): string[] {
  const targets = Object.values(manifest.exports).flatMap((to) => (typeof to === 'string' ? to : Object.values(to)));
  const reached = new Set(targets.map((target) => join(folder, target)));
  for (const file of reached) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from|import)[ (]?["'`](\.[\w./-]+)\.js["'`]/g)) {
      const target = join(dirname(file), path + (file.endsWith('.d.ts') ? '.d.ts' : '.js'));
      // An example in a comment may import a file of the host's.
      if (existsSync(target)) reached.add(target);
    }
  }
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !reached.has(join(entry.parentPath, entry.name)))
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1))
    .sort();
}

function compile(project: string, module: string): void {
  const compilerOptions = {
    module,
    moduleResolution: module === 'nodenext' ? module : 'bundler',
    target: 'es2022',
    jsx: 'react-jsx',
    types: [],
    strict: true,
    skipLibCheck: false,
    declaration: true,
    noEmit: true,
  };
  writeFileSync(join(project, 'consumer.tsx'), CONSUMER);
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['consumer.tsx'] }));
  run(CHECKOUT, 'npx', '--no', '--', 'tsc', '--project', project);
}
