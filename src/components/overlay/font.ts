import dataUrl from './arcade.woff2?inline';

let installed = false;

/** From bytes, not from a URL: it costs no request, and a strict CSP allows it. */
export function installFont(): void {
  // jsdom has no fonts.
  if (installed || !document.fonts) return;
  installed = true;
  const bytes = Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  document.fonts.add(new FontFace('TimeCapsule Arcade', bytes));
}
