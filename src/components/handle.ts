import { waitFor } from 'xstate';
import { boardOf } from '../cabinet/board.ts';
import type { Cabinet } from '../cabinet/cabinet.ts';
import { arcadePhaseOf, type CabinetSnapshot } from '../machines/cabinet-machine.ts';
import type { ArcadeHandle } from './shell/arcade-handle.ts';
import { commandsFor } from './shell/forwarding-handle.ts';

function isLoaded(snapshot: CabinetSnapshot): boolean {
  return arcadePhaseOf(snapshot) !== 'loading';
}

/** What the host holds of a cabinet. */
export function handleOf(cabinet: Cabinet): ArcadeHandle {
  const { actor, scoreboard } = cabinet;
  return {
    ...commandsFor((type) => {
      if (isLoaded(actor.getSnapshot())) return actor.send({ type });
      if (type === 'start' || type === 'restart') actor.send({ type: 'retry' });
      // It rejects if the cabinet is closed first.
      waitFor(actor, isLoaded).then(
        () => actor.send({ type }),
        () => {},
      );
    }),
    actor,
    get phase() {
      return arcadePhaseOf(actor.getSnapshot());
    },
    get session() {
      return (isLoaded(actor.getSnapshot()) && cabinet.play?.view) || null;
    },
    get highScore() {
      return boardOf(scoreboard.getSnapshot()).entries[0]?.score ?? 0;
    },
    subscribe: (listener) => cabinet.subscribe(listener),
  };
}
