// Checks the package as its users get it: the tarball's manifest, files and types.
import { deepStrictEqual } from 'node:assert';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { compile } from '../helpers/compile.ts';
import { ENTRIES, importEntries } from '../helpers/entries.ts';
import { CHECKOUT, install, inTemporaryFolder, pack } from '../helpers/install-packed.ts';
import { playReactApp } from '../helpers/react-app.ts';
import { run } from '../helpers/run.ts';

/** What is shipped although no entry imports it. */
const UNIMPORTED = [
  'LICENSE',
  'README.md',
  ...['LICENSES.md', 'frame.css', 'frame.html', 'frame.js'].map((name) => `dist/element/${name}`),
];

await inTemporaryFolder(async (project) => {
  const tarball = pack();
  run(CHECKOUT, 'npx', '--no', '--', 'publint', 'run', tarball, '--strict');
  console.log('✓ publint finds nothing wrong');
  run(CHECKOUT, 'npx', '--no', '--', 'attw', tarball, '--profile', 'esm-only');
  console.log('✓ are-the-types-wrong finds nothing wrong for ESM and bundlers');

  install(tarball, project, typesOf('react'));
  deepStrictEqual(unreached(join(project, 'node_modules', manifest.name)), UNIMPORTED);
  console.log('✓ every file but the licences, the README and the page for an iframe is reached from an entry');
  importEntries(project);
  console.log(`✓ all ${ENTRIES.length} entries import in Node`);
  await playReactApp(project);
  console.log("✓ the component renders on a server, hydrates, and plays with the host's three");

  const entries = ENTRIES.filter((entry) => !entry.endsWith('/scene'));
  writeFileSync(
    join(project, 'entries.ts'),
    entries.map((entry, index) => `export * as entry${index} from '${entry}';`).join('\n'),
  );
  compile(project, ['entries.ts', 'consumer.tsx']);
  console.log("✓ consumers on nodenext and bundler compile with none of three's types, and what is wrong is an error");
  install(tarball, project, typesOf('react', 'three'));
  // Three's types have errors of their own.
  compile(project, ['scene-consumer.tsx'], { skipLibCheck: true });
  console.log("✓ with three's types, so does a consumer of the scene");
});

function typesOf(...libraries: ('react' | 'three')[]): Record<string, string> {
  return Object.fromEntries(libraries.map((name) => [`@types/${name}`, manifest.devDependencies[`@types/${name}`]]));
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
