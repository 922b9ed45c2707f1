// Compiles every TypeScript sample in the docs against the packed package, and runs those fenced as `ts run`:
// with Vitest if the sample is named as a test, and otherwise as a script.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { pack } from '../helpers/install-packed.ts';
import { samplesIn } from '../helpers/samples.ts';

// Inside the checkout, so that a sample can import whatever is installed there.
const FOLDER = '.samples';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const runnable: string[] = [];
let count = 0;

rmSync(FOLDER, { recursive: true, force: true });
const unpacked = join(FOLDER, 'node_modules/timecapsule-arcade');
mkdirSync(unpacked, { recursive: true });
execFileSync('tar', ['-xzf', pack(), '-C', unpacked, '--strip-components=1']);
// With no manifest of their own the samples would be part of the package, and its name would lead to dist/.
writeFileSync(join(FOLDER, 'package.json'), JSON.stringify({ type: 'module' }));

for (const page of pages) {
  const folder = join(FOLDER, basename(page, '.md'));
  mkdirSync(folder, { recursive: true });
  for (const { language, runs, name, code } of samplesIn(page)) {
    if (!['ts', 'tsx'].includes(language)) continue;
    // Another sample on the page can import one that has a name.
    const file = join(folder, name ?? `sample-${count}.${language}`);
    writeFileSync(file, code);
    if (runs) runnable.push(file);
    count++;
  }
}
// With no `paths`, the package's name leads to what was packed, and not to src/.
const tsconfig = join(FOLDER, 'tsconfig.json');
writeFileSync(
  tsconfig,
  JSON.stringify({ extends: '../tsconfig.json', compilerOptions: { paths: {} }, include: ['*/*'] }),
);

execFileSync('npx', ['tsc', '-p', FOLDER], { stdio: 'inherit' });
const tests = runnable.filter((file) => /\.test\.tsx?$/.test(file));
for (const file of runnable) {
  if (!tests.includes(file)) execFileSync('npx', ['tsx', '--tsconfig', tsconfig, file], { stdio: 'inherit' });
}
// A config of its own, since the project's also leads the package's name to src/.
const include = tests.map((file) => relative(FOLDER, file));
writeFileSync(
  join(FOLDER, 'vitest.config.js'),
  `export default ${JSON.stringify({ test: { include, globals: true, testTimeout: 60_000 } })};`,
);
execFileSync('npx', ['vitest', 'run', '--root', FOLDER], { stdio: 'inherit' });
console.log(`${count} samples compiled, and ${runnable.length} of them ran.`);
