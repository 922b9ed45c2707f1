import { useInsertionEffect, useLayoutEffect, useRef, useState } from 'react';
import { Cabinet } from '../cabinet/cabinet.ts';
import { listen, together } from '../input/listen.ts';
import { fetchInteraction } from './fetch-interaction.ts';
import { fetchThree } from './picture.tsx';
import type { CheckedProps } from './shell/check-props.ts';
import { hasScreen } from './shell/has-screen.ts';

/**
 * One cabinet for the life of a component, which always sees the last valid props. It is not `useActorRef`, which stops
 * its actor whenever Suspense, Activity or StrictMode cleans effects up.
 */
export function useCabinet(props: CheckedProps | undefined): Cabinet | undefined {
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
    const host = (): CheckedProps => latest.current as CheckedProps;
    made.current = new Cabinet(host, {
      three: fetchThree,
      interaction: fetchInteraction,
      replayBar: async () => (await fetchInteraction()).fetchReplayBar(),
      // A test goes from screen to screen with no wait between them.
      withGames: () => (host().config.eager || !hasScreen() ? fetchInteraction() : undefined),
    });
    setCabinet(made.current);
  });

  // This is the one kind of effect that React cleans up only when the component is gone for good.
  useInsertionEffect(() => {
    const stopListening = together(
      listen(document, { visibilitychange: () => document.visibilityState === 'hidden' && made.current?.save() }),
      listen(window, {
        pagehide({ persisted }) {
          made.current?.save();
          // A page in the back/forward cache may come back, to a player who is still signing.
          if (!persisted) made.current?.sendScores();
        },
      }),
    );
    return () => {
      stopListening();
      made.current?.save();
      // The host's store may set state, which React forbids at this point.
      queueMicrotask(() => {
        made.current?.sendScores();
        made.current?.actor.stop();
      });
    };
  }, []);

  return cabinet;
}
