import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, pack } from './install-packed.ts';
import { run } from './run.ts';

/**
 * Makes an empty project that has the packed package, and returns its folder. Its tsconfig takes in every file one
 * folder down. It is inside the checkout, so that a sample can import whatever is installed there.
 */
export function sampleProject(name: string): string {
  const folder = join(CHECKOUT, '.samples', name);
  rmSync(folder, { recursive: true, force: true });
  const unpacked = join(folder, 'node_modules/timecapsule-arcade');
  mkdirSync(unpacked, { recursive: true });
  run(unpacked, 'tar', '-xzf', pack(), '--strip-components=1');
  // With no manifest of their own the samples would be part of the package, and its name would lead to dist/.
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module' }));
  // With no `paths`, the package's name leads to what was packed, and not to src/.
  const tsconfig = { extends: '../../tsconfig.json', compilerOptions: { paths: {} }, include: ['*/*'] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(tsconfig));
  return folder;
}
