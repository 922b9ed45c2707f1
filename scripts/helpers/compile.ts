import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './install-packed.ts';
import { run } from './run.ts';

const RESOLUTIONS = { nodenext: 'nodenext', bundler: 'preserve' };

/** Type-checks files of a project, and the libraries that they import, on `nodenext` and on `bundler`. */
export function compile(project: string, files: readonly string[], { skipLibCheck = false } = {}): void {
  for (const [moduleResolution, module] of Object.entries(RESOLUTIONS)) {
    const compilerOptions = {
      module,
      moduleResolution,
      target: 'es2022',
      jsx: 'react-jsx',
      types: [],
      strict: true,
      skipLibCheck,
      declaration: true,
      noEmit: true,
    };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
    run(CHECKOUT, 'npx', '--no', '--', 'tsc', '--project', project);
  }
}
