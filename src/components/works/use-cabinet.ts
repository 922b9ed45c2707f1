import { type RefObject, useEffect, useInsertionEffect, useRef, useState } from 'react';
import { Cabinet, type CabinetHost } from '../../cabinet/cabinet.ts';
import type { Game } from '../../core/game.ts';
import { tell } from '../shell/tell.ts';
import { loadGames } from './load-games.ts';
import type { Setup } from './setup.ts';

interface Loaded {
  readonly key: string;
  readonly found: Cabinet | Error;
}

/** A cabinet for the games that the props ask for, once they have loaded, or else what went wrong. */
export function useCabinet(setup: Setup | undefined): Cabinet | Error | undefined {
  const [loaded, setLoaded] = useState<Loaded>();
  // The last cabinet, for when the props come back to its games. It is `found` until it goes out of order.
  const last = useRef<Loaded & { readonly games: readonly Game[] }>(undefined);
  const latest = useRef(setup as Setup);
  // Before any layout effect, the cabinet's own too.
  useInsertionEffect(() => {
    if (setup) latest.current = setup;
  });
  const key = setup?.key;
  // An inline function is a new one on every render, so only what it imports can tell whether the game has changed.
  const loader = typeof setup?.props.game === 'function' && setup.props.game;

  useEffect(() => {
    if (key === undefined) return;
    let cancelled = false;
    const show = (found: Cabinet | Error): void =>
      setLoaded((old) => (old?.key === key && old.found === found ? old : { key, found }));
    loadGames(loader || latest.current.props.game)
      .then((games) => {
        if (cancelled) return;
        if (last.current?.key !== key || last.current.games.some(({ id }, index) => id !== games[index]?.id)) {
          const onError = (cause: unknown): void => {
            const found = asError(cause);
            last.current = { key, games, found };
            show(found);
          };
          last.current = { key, games, found: new Cabinet(games, hostOf(latest, onError)) };
        }
        show(last.current.found);
      })
      .catch((cause: unknown) => cancelled || show(asError(cause)));
    return () => {
      cancelled = true;
    };
  }, [key, loader]);

  return loaded?.key === key ? loaded?.found : undefined;
}

function asError(cause: unknown): Error {
  return cause instanceof Error ? cause : new Error(String(cause));
}

function hostOf(latest: RefObject<Setup>, onError: CabinetHost['onError']): CabinetHost {
  return {
    options: () => latest.current.options,
    storage: () => (latest.current.storage ? localStorage : undefined),
    scores: () => latest.current.props.scores,
    inspect: (event) => tell(latest.current.props.inspect, event),
    onPhaseChange: (phase) => tell(latest.current.props.onPhaseChange, phase),
    onScore: (hud) => tell(latest.current.props.onScore, hud),
    onGameOver: (result) => tell(latest.current.props.onGameOver, result),
    onError,
  };
}
