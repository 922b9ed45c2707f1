import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';

const source = (file: string): string => fileURLToPath(new URL(`../../src/${file}`, import.meta.url));

/** The examples import the package by name. In stories and unit tests that means src/, as it does in tsconfig.json. */
export const sourceAlias: Alias[] = [
  { find: /^timecapsule-arcade$/, replacement: source('index.ts') },
  { find: /^timecapsule-arcade\/engine$/, replacement: source('engine.ts') },
  { find: /^timecapsule-arcade\/scene$/, replacement: source('scene.ts') },
  { find: /^timecapsule-arcade\/testing$/, replacement: source('testing/index.ts') },
];
