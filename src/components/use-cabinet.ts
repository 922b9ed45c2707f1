import { type RefObject, useEffect, useRef, useState } from 'react';
import type { Cabinet } from '../machines/cabinet.ts';
import { preload } from './loaders.ts';
import type { Plan } from './plan.ts';
import type { ArcadeProps } from './props.ts';

/** The newest props, for whatever outlives a render. */
export type Latest = RefObject<{ readonly props: ArcadeProps; readonly plan: Plan }>;

export interface Loaded {
  readonly key: string;
  readonly cabinet?: Cabinet;
  readonly works?: typeof import('./works.tsx');
  readonly error?: Error;
}

/** Loads the games, the cabinet and its renderer side by side, once they are wanted. */
export function useCabinet(
  wanted: boolean,
  key: string,
  game: ArcadeProps['game'],
  latest: Latest,
): Loaded | undefined {
  const [loaded, setLoaded] = useState<Loaded>();
  const last = useRef<Loaded>(undefined);
  // An inline function is a new one on every render, so only what it imports can tell whether the game has changed.
  const loader = typeof game === 'function' && game;

  useEffect(() => {
    if (!wanted) return;
    let cancelled = false;
    const { plan } = latest.current;
    const fail = (cause: unknown): void => {
      const error = cause instanceof Error ? cause : new Error(String(cause));
      setLoaded((old) => (old?.key === key && old.error?.message === error.message ? old : { key, error }));
    };
    preload(loader ? { ...plan, loaders: [loader] } : plan)
      .then(([works, ...imports]) => {
        if (cancelled) return;
        const old = last.current?.key === key ? last.current.cabinet : undefined;
        const cabinet = works.openCabinet(imports, old, latest, fail);
        if (cabinet === old) return;
        last.current = { key, cabinet, works };
        setLoaded(last.current);
      })
      .catch((error: unknown) => cancelled || fail(error));
    return () => {
      cancelled = true;
    };
  }, [wanted, key, loader, latest]);

  return loaded?.key === key ? loaded : undefined;
}
