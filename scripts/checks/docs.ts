// Compiles every TypeScript sample in the docs against the packed package, and runs those fenced as `ts run`:
// with Vitest if the sample is named as a test, and otherwise as a script.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { sampleProject } from '../helpers/sample-project.ts';
import { samplesIn } from '../helpers/samples.ts';

const FOLDER = sampleProject('docs');

const pages = [
  'README.md',
  'stories/introduction.mdx',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const runnable: string[] = [];
let count = 0;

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
const tsconfig = join(FOLDER, 'tsconfig.json');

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
