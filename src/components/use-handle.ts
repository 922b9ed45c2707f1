import { type Ref, useEffect, useImperativeHandle, useRef } from 'react';
import type { Cabinet } from '../machines/cabinet.ts';
import type { ArcadeHandle } from './props.ts';

type Call = 'start' | 'pause' | 'resume';

/** Gives the host one handle for the component's life. Calls wait for the cabinet, and hurry it along. */
export function useHandle(
  ref: Ref<ArcadeHandle> | undefined,
  cabinet: Cabinet | undefined,
  hurry: (now: true) => void,
): void {
  const current = useRef<Cabinet>(undefined);
  const waiting = useRef<Call[]>([]);

  useEffect(() => {
    if (!cabinet) return;
    current.current = cabinet;
    cabinet.switchOn();
    for (const type of waiting.current.splice(0)) cabinet.send({ type });
    return () => {
      current.current = undefined;
    };
  }, [cabinet]);

  useImperativeHandle(ref, () => {
    const call = (type: Call) => (): void => {
      if (current.current) current.current.send({ type });
      else waiting.current.push(type);
      if (type === 'start') hurry(true);
    };
    return {
      start: call('start'),
      pause: call('pause'),
      resume: call('resume'),
      get phase() {
        return current.current?.state.phase ?? 'loading';
      },
      get session() {
        return current.current?.play.view ?? null;
      },
    };
  }, [hurry]);
}
