import type { ArcadeProps } from '../../src/index.ts';

/** What the benchmark tells a page, in its address. */
export interface Setup {
  readonly props?: ArcadeProps;
  readonly belowTheFold?: boolean;
  /** A floor's canvas, in device pixels. */
  readonly canvas?: { readonly width: number; readonly height: number };
}

export const setup: Setup = JSON.parse(new URLSearchParams(location.search).get('setup') ?? '{}');
