import manifest from '../../package.json' with { type: 'json' };
import { run } from './run.ts';

/** The names that a host can import code by. */
export const ENTRIES: readonly string[] = Object.entries(manifest.exports)
  .filter(([, target]) => typeof target === 'object')
  .map(([path]) => manifest.name + path.slice(1));

/** Imports each in plain Node, from a project that has the package installed. */
export function importEntries(project: string): void {
  for (const entry of ENTRIES) {
    const script = `if (Object.keys(await import('${entry}')).length === 0) throw new Error('It exports nothing.');`;
    run(project, process.execPath, '--input-type=module', '--eval', script);
  }
}
