import { type RefObject, useSyncExternalStore } from 'react';
import { listen } from '../input/listen.ts';
import { useNear } from './shell/use-near.ts';

function onVisibilityChange(visibilitychange: () => void): () => void {
  return listen(document, { visibilitychange });
}

/** False once the element is known to be out of sight: scrolled away, or in a hidden tab. */
export function useWatched(element: RefObject<Element | null>): boolean {
  const inView = useNear(element);
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.visibilityState === 'hidden');
  return inView !== false && !hidden;
}
