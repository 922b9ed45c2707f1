import { useInsertionEffect, useLayoutEffect, useRef, useState } from 'react';
import { Cabinet } from '../cabinet/cabinet.ts';
import type { CabinetHost } from '../cabinet/host.ts';
import { listen } from '../input/listen.ts';
import { fetchThree } from './picture.tsx';

/**
 * One cabinet for the life of a component, which always sees the last valid props. It is not `useActorRef`, which stops
 * its actor whenever Suspense, Activity or StrictMode cleans effects up.
 */
export function useCabinet(props: CabinetHost | undefined): Cabinet | undefined {
  const latest = useRef(props);
  // Before any layout effect, any of which may make the cabinet look.
  useInsertionEffect(() => {
    latest.current = props ?? latest.current;
  });

  // Made in an effect, since a render may be thrown away, and kept in a ref, since an effect may run twice.
  const made = useRef<Cabinet>(undefined);
  const [cabinet, setCabinet] = useState<Cabinet>();
  useLayoutEffect(() => {
    if (!props || made.current) return;
    made.current = new Cabinet(() => latest.current as CabinetHost, fetchThree);
    setCabinet(made.current);
  });

  // This is the one kind of effect that React cleans up only when the component is gone for good.
  useInsertionEffect(() => {
    const stopListening = listen(window, {
      // A page in the back/forward cache may come back, to a player who is still signing.
      pagehide: ({ persisted }) => persisted || made.current?.sendScores(),
    });
    return () => {
      stopListening();
      // The host's store may set state, which React forbids at this point.
      queueMicrotask(() => {
        made.current?.sendScores();
        made.current?.actor.stop();
      });
    };
  }, []);

  return cabinet;
}
