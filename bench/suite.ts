import type { Host } from './host.ts';

/** A table's row, by the headings of its columns. */
export type Row = Readonly<Record<string, string | number>>;

/** Whether the command line asks for the row that these words describe. */
export type Wanted = (...description: string[]) => boolean;

/** One table of figures. */
export interface Suite {
  readonly title: string;
  /** The work for the wanted rows: a job for each set of rows that share a baseline. */
  plan(wanted: Wanted): ((host: Host) => Promise<Row[]>)[];
}

/** A job for each of these cases that is wanted, under the suite's own word. */
export function eachWanted<C extends { readonly name: string }>(
  word: string,
  cases: readonly C[],
  measure: (host: Host, each: C) => Promise<Row>,
): Suite['plan'] {
  return (wanted) =>
    cases.filter(({ name }) => wanted(word, name)).map((each) => async (host) => [await measure(host, each)]);
}

export function markdown(rows: readonly Row[]): string {
  const headings = [...new Set(rows.flatMap(Object.keys))];
  return [headings, headings.map(() => '---'), ...rows.map((row) => headings.map((heading) => row[heading] ?? ''))]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
