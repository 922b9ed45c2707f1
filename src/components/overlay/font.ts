import dataUrl from './arcade.woff2?inline';

const installed = new WeakSet<Document>();

/** From bytes, not from a URL: it costs no request, and a strict CSP allows it. Each frame has fonts of its own. */
export function installFont(page: Document): void {
  // jsdom has no fonts.
  if (installed.has(page) || !page.fonts) return;
  installed.add(page);
  const bytes = Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  page.fonts.add(new FontFace('TimeCapsule Arcade', bytes));
}
