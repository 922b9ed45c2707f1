import { type Ref, useImperativeHandle, useLayoutEffect, useState } from 'react';
import type { Cabinet } from '../machines/cabinet.ts';
import { createRelay } from './commands.ts';
import type { ArcadeHandle } from './props.ts';
import { tell } from './tell.ts';

function createHandle(hurry: (now: true) => void): readonly [ArcadeHandle, (cabinet: Cabinet) => () => void] {
  const { commands, connect } = createRelay();
  const listeners = new Set<() => void>();
  let current: Cabinet | undefined;
  const changed = (): void => {
    for (const listener of listeners) tell(listener, undefined);
  };

  const handle: ArcadeHandle = {
    ...commands,
    start() {
      commands.start();
      hurry(true);
    },
    get phase() {
      return current?.state.phase ?? 'loading';
    },
    get session() {
      return current?.play.view ?? null;
    },
    get highScore() {
      return current?.state.board.entries[0]?.score ?? 0;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };

  const attach = (cabinet: Cabinet): (() => void) => {
    const unsubscribe = cabinet.subscribe(changed);
    current = cabinet;
    connect((type) => cabinet.send({ type }));
    cabinet.switchOn();
    return () => {
      unsubscribe();
      connect();
      current = undefined;
      changed();
    };
  };
  return [handle, attach];
}

/** Gives the host one handle for the component's life, whatever cabinet is behind it. */
export function useHandle(
  ref: Ref<ArcadeHandle> | undefined,
  cabinet: Cabinet | undefined,
  hurry: (now: true) => void,
): ArcadeHandle {
  const [[handle, attach]] = useState(() => createHandle(hurry));
  useLayoutEffect(() => cabinet && attach(cabinet), [cabinet, attach]);
  useImperativeHandle(ref, () => handle, [handle]);
  return handle;
}
