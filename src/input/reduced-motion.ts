import { listen } from './listen.ts';

/** Calls back now if the visitor's system asks for less motion, and again whenever that changes. */
export function watchMotionPreference(onCalm: (calm: boolean) => void): () => void {
  // jsdom has no media queries.
  const query = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  if (!query) return () => {};
  if (query.matches) onCalm(true);
  return listen(query, { change: () => onCalm(query.matches) });
}
