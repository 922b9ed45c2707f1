// Checks the package as its users get it: the tarball's manifest and types, and an install from a git URL.
import { pathToFileURL } from 'node:url';
import manifest from '../package.json' with { type: 'json' };
import { CHECKOUT, copySource, install, pack, remove, temporaryFolder } from './install-packed.ts';
import { run } from './run.ts';

const entries = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => manifest.name + path.slice(1));

const project = temporaryFolder();
const repository = copySource();
try {
  const tarball = pack(project);
  run(CHECKOUT, 'npx', '--no', '--', 'publint', 'run', tarball, '--strict');
  console.log('✓ publint finds nothing wrong');
  run(CHECKOUT, 'npx', '--no', '--', 'attw', tarball, '--profile', 'esm-only');
  console.log('✓ the types resolve for ESM and bundlers');

  commitAll(repository);
  install(`git+${pathToFileURL(repository)}`, project);
  for (const entry of entries) {
    const script = `if (Object.keys(await import('${entry}')).length === 0) throw new Error('It exports nothing.');`;
    run(project, process.execPath, '--input-type=module', '--eval', script);
    console.log(`✓ ${entry}, installed from git, imports in Node`);
  }
} finally {
  remove(project);
  remove(repository);
}

/** Makes a repository of a copy of the working tree, so that work not yet committed is checked too. */
function commitAll(folder: string): void {
  const settings = ['user.name=check', 'user.email=check@example.com', 'commit.gpgSign=false'];
  const git = (...args: string[]): string => run(folder, 'git', ...settings.flatMap((pair) => ['-c', pair]), ...args);
  git('init');
  git('add', '.');
  git('commit', '--message', 'The working tree');
}
