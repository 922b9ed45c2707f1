// Plays every look with the oldest versions that the peer ranges claim, and with the newest.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { CHOICES } from '../../src/cabinet/settings.ts';
import { playReactApp } from '../helpers/host-app.ts';
import { pack, remove, temporaryFolder } from '../helpers/install-packed.ts';
import { run } from '../helpers/run.ts';

const ranges: Readonly<Record<string, string>> = manifest.peerDependencies;
const oldest = Object.fromEntries(Object.entries(ranges).map(([name, range]) => [name, /[\d.]+/.exec(range)?.[0]]));
/** From three 0.183, react-three-fiber logs this of its own code. */
const CLOCK_NOTICE = /Clock: This module has been deprecated/;

const scratch = temporaryFolder();
try {
  const tarball = pack(scratch);
  // With no lock file, npm takes the newest that a range allows.
  for (const dependencies of [oldest, ranges]) {
    const project = temporaryFolder();
    try {
      writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module', dependencies }));
      run(project, 'npm', 'install', '--strict-peer-deps', '--no-audit', '--no-fund', tarball);
      await playReactApp(project, { looks: CHOICES.look, excused: CLOCK_NOTICE });
      const installed = Object.keys(ranges).map(
        (name) =>
          `${name} ${JSON.parse(readFileSync(join(project, 'node_modules', name, 'package.json'), 'utf8')).version}`,
      );
      console.log(`✓ every look plays with ${installed.join(', ')}`);
    } finally {
      remove(project);
    }
  }
} finally {
  remove(scratch);
}
