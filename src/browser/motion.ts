import type { Cabinet } from '../machines/cabinet.ts';
import { listen } from './listen.ts';

/** It is undefined under jsdom. */
export function reducedMotion(): MediaQueryList | undefined {
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
}

/** Holds attract mode still for a visitor whose system asks for less motion. They can still set it going. */
export function connectMotionPreference(cabinet: Cabinet): () => void {
  const query = reducedMotion();
  if (!query) return () => {};
  const change = (): void => cabinet.send({ type: 'calm', calm: query.matches });
  if (query.matches) change();
  return listen(query, { change });
}
