// Installs the package from a git URL, where npm has to build it, and plays it.
import { pathToFileURL } from 'node:url';
import { ENTRIES, importEntries } from '../helpers/entries.ts';
import { copySource, install, inTemporaryFolder, remove } from '../helpers/install-packed.ts';
import { playReactApp } from '../helpers/react-app.ts';
import { run } from '../helpers/run.ts';

const SETTINGS = ['user.name=check', 'user.email=check@example.com', 'commit.gpgSign=false'];

// A repository made of a copy of the working tree, so that work not yet committed is checked too.
const repository = copySource();
const git = (...args: string[]): string => run(repository, 'git', ...SETTINGS.flatMap((pair) => ['-c', pair]), ...args);
try {
  git('init');
  git('add', '.');
  git('commit', '--message', 'The working tree');
  await inTemporaryFolder(async (project) => {
    install(`git+${pathToFileURL(repository)}`, project);
    importEntries(project);
    await playReactApp(project);
  });
  console.log(`✓ from git, all ${ENTRIES.length} entries import in Node, and it plays`);
} finally {
  remove(repository);
}
