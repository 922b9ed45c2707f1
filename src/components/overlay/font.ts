import dataUrl from './arcade.woff2?inline';
import { RARE_LETTERS } from './rare-letters.ts';

/** Each frame has fonts of its own. */
const withFont = new WeakSet<Document>();
const withRest = new WeakSet<Document>();

export function installFont(page: Document): void {
  // jsdom has no fonts.
  if (withFont.has(page) || !page.fonts) return;
  withFont.add(page);
  addFace(page, dataUrl);
}

/** Fetches the rest of the typeface once an element needs it. If it does not come, another font stands in. */
export function installRareLetters({ ownerDocument: page, textContent }: Element): void {
  if (withRest.has(page) || !page.fonts || !RARE_LETTERS.test(textContent)) return;
  withRest.add(page);
  import('./rare-letters.woff2?inline').then(
    (rest) => addFace(page, rest.default),
    () => {},
  );
}

/** From bytes, not from a URL, so that a strict CSP allows it. */
function addFace(page: Document, url: string): void {
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  page.fonts.add(new FontFace('TimeCapsule Arcade', bytes));
}
