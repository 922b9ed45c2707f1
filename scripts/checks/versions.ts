// Tries the component with the oldest versions that package.json allows, and with the newest, on each major of React.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { CHOICES } from '../../src/cabinet/settings.ts';
import { compile } from '../helpers/compile.ts';
import { inTemporaryFolder, pack } from '../helpers/install-packed.ts';
import { playReactApp } from '../helpers/react-app.ts';
import { run } from '../helpers/run.ts';

type Versions = Readonly<Record<string, string>>;

/** From three 0.183, react-three-fiber logs this of its own code. */
const CLOCK_NOTICE = /Clock: This module has been deprecated/;
const CLAIMED: Versions = { ...manifest.peerDependencies, ...manifest.dependencies };

function each(versions: Versions, change: (range: string) => string | undefined): Versions {
  return Object.fromEntries(Object.entries(versions).map(([name, range]) => [name, change(range) ?? range]));
}

async function check(project: string, versions: Versions): Promise<void> {
  const types = /\d+/.exec(versions.react ?? '')?.[0];
  const dependencies = { ...versions, '@types/react': types, '@types/three': versions.three };
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module', dependencies }));
  run(project, 'npm', 'install', '--strict-peer-deps', '--no-audit', '--no-fund', pack());
  await playReactApp(project, { looks: CHOICES.look, excused: CLOCK_NOTICE, mode: 'development' });
  await playReactApp(project, { excused: CLOCK_NOTICE });
  compile(project, ['consumer.tsx']);
  compile(project, ['scene-consumer.tsx'], { skipLibCheck: true });
  const installed = Object.keys(dependencies).map(
    (name) =>
      `${name} ${JSON.parse(readFileSync(join(project, 'node_modules', name, 'package.json'), 'utf8')).version}`,
  );
  console.log(`✓ it compiles, renders on a server, and plays every look with ${installed.join(', ')}`);
}

// Where ranges have alternatives, the first of each go together, and so on.
for (const index of manifest.peerDependencies.react.split(' || ').keys()) {
  // With no lock file, npm takes the newest that a range allows.
  const newest = each(CLAIMED, (range) => range.split(' || ')[index]);
  const oldest = each(newest, (range) => /[\d.]+/.exec(range)?.[0]);
  for (const versions of [oldest, newest]) await inTemporaryFolder((project) => check(project, versions));
}
