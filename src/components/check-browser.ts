import { LABELS, type Labels } from './overlay/labels.ts';
import { hasScreen } from './shell/has-screen.ts';

/** @throws Error in a browser that is too old. Each of these features is the last that one of the three engines gained. */
export function checkBrowser({ tooOld = LABELS.tooOld }: Partial<Labels>): void {
  if (!hasScreen()) return;
  const inChrome111 = CSS.supports('color', 'color-mix(in srgb, red, red)');
  const inFirefox115 = 'toSorted' in Array.prototype;
  const inSafari16_4 = 'adoptedStyleSheets' in document;
  if (!(inChrome111 && inFirefox115 && inSafari16_4)) throw new Error(tooOld);
}
