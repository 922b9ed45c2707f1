// The code that the docs show.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CHECKOUT } from './install-packed.ts';

const FENCE = /^```(\w+)( run)?\n(.*?)^```/gms;
const NAME = /^(?:\/\/|<!--) ([\w./-]+\.\w+)(?: -->)?\n/;

export interface Sample {
  readonly language: string;
  /** Whether it is fenced as `ts run`. */
  readonly runs: boolean;
  /** The file that a first line such as `// bricks.ts` or `<!-- Game.vue -->` names. */
  readonly name: string | undefined;
  readonly code: string;
}

export function samplesIn(page: string): Sample[] {
  return [...readFileSync(join(CHECKOUT, page), 'utf8').matchAll(FENCE)].map(([, language = '', run, code = '']) => ({
    language,
    runs: Boolean(run),
    name: NAME.exec(code)?.[1],
    code,
  }));
}

/** The first sample on a page that has this name, or is in this language. */
export function sample(page: string, wanted: string): string {
  const found = samplesIn(page).find(({ name, language }) => name === wanted || language === wanted);
  if (!found) throw new Error(`${page} has no sample for "${wanted}".`);
  return found.code;
}

/** Writes named samples into a project, as a reader would. */
export function copySamples(page: string, names: readonly string[], project: string): void {
  for (const name of names) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), sample(page, name));
  }
}
