// Checks the package as its users get it: the tarball's manifest, files and types, and an install from a git URL.
import { deepStrictEqual } from 'node:assert';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { playElementApp, playReactApp } from '../helpers/host-app.ts';
import { CHECKOUT, copySource, install, pack, remove, temporaryFolder } from '../helpers/install-packed.ts';
import { run } from '../helpers/run.ts';

const entries = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => manifest.name + path.slice(1));

/** What is shipped although no entry imports it. */
const PAPERS = ['LICENSE', 'README.md', 'dist/element/LICENSES.md'];

const CONSUMER = `
  ${entries.map((entry, index) => `export * as entry${index} from '${entry}';`).join('\n')}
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

const fromTarball = temporaryFolder();
const fromGit = temporaryFolder();
const repository = copySource();
try {
  const tarball = pack(fromTarball);
  run(CHECKOUT, 'npx', '--no', '--', 'publint', 'run', tarball, '--strict');
  console.log('✓ publint finds nothing wrong');
  run(CHECKOUT, 'npx', '--no', '--', 'attw', tarball, '--profile', 'esm-only');
  console.log('✓ are-the-types-wrong finds nothing wrong for ESM and bundlers');

  install(tarball, fromTarball, { '@types/react': manifest.devDependencies['@types/react'] });
  deepStrictEqual(unreached(join(fromTarball, 'node_modules', manifest.name)), PAPERS);
  console.log('✓ every file but the licences and the README is reached from an entry');
  for (const module of ['nodenext', 'preserve']) compile(fromTarball, module);
  console.log('✓ consumers on nodenext and bundler compile, libraries included, and what is wrong is an error');
  await playElementApp(fromTarball);
  console.log("✓ the element plays after a host's bundler has been over it");

  commitAll(repository);
  install(`git+${pathToFileURL(repository)}`, fromGit);
  for (const [source, project] of Object.entries({ 'a tarball': fromTarball, git: fromGit })) {
    for (const entry of entries) {
      const script = `if (Object.keys(await import('${entry}')).length === 0) throw new Error('It exports nothing.');`;
      run(project, process.execPath, '--input-type=module', '--eval', script);
    }
    await playReactApp(project);
    console.log(`✓ from ${source}, all ${entries.length} entries import in Node, and it plays with the host's three`);
  }
} finally {
  for (const folder of [fromTarball, fromGit, repository]) remove(folder);
}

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

/** Makes a repository of a copy of the working tree, so that work not yet committed is checked too. */
function commitAll(folder: string): void {
  const settings = ['user.name=check', 'user.email=check@example.com', 'commit.gpgSign=false'];
  const git = (...args: string[]): string => run(folder, 'git', ...settings.flatMap((pair) => ['-c', pair]), ...args);
  git('init');
  git('add', '.');
  git('commit', '--message', 'The working tree');
}
