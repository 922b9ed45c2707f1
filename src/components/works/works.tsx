import { type ReactNode, type RefObject, useLayoutEffect, useMemo } from 'react';
import type { Cabinet } from '../../cabinet/cabinet.ts';
import type { Clock } from '../../render/clock.ts';
import type { ArcadeHandle, ArcadeProps } from '../props.ts';
import { commandsFor, type Relay } from '../shell/relay.ts';
import { Fault } from './fault.tsx';
import { Front } from './front.tsx';
import { readSetup } from './setup.ts';
import { useCabinet } from './use-cabinet.ts';

interface WorksProps extends Pick<Relay, 'connect'> {
  readonly root: RefObject<HTMLElement | null>;
  readonly props: ArcadeProps;
  readonly clock: Clock | undefined;
  readonly near: boolean | undefined;
}

/** What the shell loads. It checks the props, and sets up a cabinet or says why it cannot. */
export function Works({ root, props, clock, near, connect }: WorksProps): ReactNode {
  const setup = useMemo(() => readSetup(props, clock), [props, clock]);
  const loaded = useCabinet(setup instanceof Error ? undefined : setup);
  const cabinet = loaded instanceof Error ? undefined : loaded;

  // After the front's own effects have wired it up.
  useLayoutEffect(() => {
    if (!cabinet) return;
    connect(handleOf(cabinet));
    cabinet.switchOn();
    return () => connect(null);
  }, [cabinet, connect]);

  if (setup instanceof Error) return <Fault error={setup} onError={props.onError} />;
  if (loaded instanceof Error) return <Fault error={loaded} onError={props.onError} />;
  return cabinet && <Front root={root} cabinet={cabinet} setup={setup} near={near} />;
}

function handleOf(cabinet: Cabinet): ArcadeHandle {
  return {
    ...commandsFor((type) => cabinet.send({ type })),
    get phase() {
      return cabinet.state.phase;
    },
    get session() {
      return cabinet.play.view;
    },
    get highScore() {
      return cabinet.state.board.entries[0]?.score ?? 0;
    },
    subscribe: cabinet.subscribe,
  };
}
