import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { GAMES, SMALL, VARIANTS } from './cases.ts';
import type { Host, Visit } from './host.ts';
import { sum } from './rounds.ts';
import type { Row, Suite } from './suite.ts';
import { startGame } from './visitor.ts';

interface Case extends Pick<Visit, 'page' | 'setup'> {
  readonly name: string;
  act?(page: Page): Promise<void>;
}

const BASELINE: Case = { name: 'A React page with no Arcade (baseline)', page: 'react', setup: {} };

const CASES: readonly Case[] = [
  { name: 'Added to first load', page: 'arcade', setup: { belowTheFold: true, props: { game: 'invaders' } } },
  ...GAMES.flatMap(({ game }) =>
    VARIANTS.map(
      ({ name, props, renderer }): Case => ({
        name: `Everything to play ${game}, ${name}`,
        page: 'arcade',
        setup: { props: { game, ...props } },
        act: (page) => startGame(page, renderer),
      }),
    ),
  ),
];

/** Weighs the files that the browser really asks for. */
async function weigh(host: Host, { act, ...visit }: Case): Promise<{ files: number; minified: number; gzip: number }> {
  const { page, fetched } = await host.visit({ ...visit, screen: SMALL });
  await act?.(page);
  await page.waitForLoadState('networkidle');
  await page.close();
  const files = [...fetched].map((file) => readFileSync(file));
  return {
    files: files.length,
    minified: sum(files.map((file) => file.length)),
    gzip: sum(files.map((file) => gzipSync(file).length)),
  };
}

async function measure(host: Host, cases: readonly Case[]): Promise<Row[]> {
  const base = await weigh(host, BASELINE);
  const row = (name: string, files: number, minified: number, gzip: number): Row => ({
    What: name,
    Files: files,
    'Minified, kB': (minified / 1000).toFixed(1),
    'Gzipped, kB': (gzip / 1000).toFixed(1),
    '× baseline': (gzip / base.gzip).toFixed(2),
  });
  const rows = [row(BASELINE.name, base.files, base.minified, base.gzip)];
  for (const each of cases) {
    const { files, minified, gzip } = await weigh(host, each);
    rows.push(row(each.name, files - base.files, minified - base.minified, gzip - base.gzip));
  }
  return rows;
}

export const bytes: Suite = {
  title: 'Bytes added to a React page',
  plan(wanted) {
    const cases = CASES.filter(({ name }) => wanted('bytes', name));
    return cases.length > 0 ? [(host) => measure(host, cases)] : [];
  },
};
