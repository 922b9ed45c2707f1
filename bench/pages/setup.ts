import type { ArcadeHandle, ArcadeProps } from '../../src/index.ts';

/** What the benchmark tells a page, in its address. */
export interface Setup {
  readonly props?: ArcadeProps;
  /** How many games there are, five to a row. With none given, one takes the size that it would by default. */
  readonly count?: number;
  readonly belowTheFold?: boolean;
  /** A floor's canvas, in device pixels. */
  readonly canvas?: { readonly width: number; readonly height: number };
}

declare global {
  interface Window {
    arcade: ArcadeHandle;
    /** Renders the games again, with these props too. */
    change(props: ArcadeProps): void;
  }
}

export const setup: Setup = JSON.parse(new URLSearchParams(location.search).get('setup') ?? '{}');

/** Lays out an article, and returns the place in it for the games. Text follows them, to show if anything moves. */
export function addArticle(): HTMLElement {
  const main = document.createElement('main');
  const after = Object.assign(document.createElement('p'), { textContent: 'The article goes on.' });
  if (setup.belowTheFold) main.style.marginTop = '300vh';
  if (setup.count) main.style.cssText = 'display: grid; grid-template-columns: repeat(5, 224px)';
  document.body.append(main, after);
  return main;
}
