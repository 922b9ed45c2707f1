import { type RefCallback, useState, useSyncExternalStore } from 'react';
import type { ArcadePhase } from '../cabinet/cabinet-state.ts';
import type { Hud } from '../core/view.ts';
import type { ArcadeHandle, Commands } from './props.ts';
import { createRelay } from './shell/relay.ts';

/** What `useArcade` knows of its `<Arcade>`, and the handle's commands. */
export interface ArcadeControl extends Commands {
  /** Give this to the `<Arcade>`. */
  readonly ref: RefCallback<ArcadeHandle>;
  readonly phase: ArcadePhase;
  /** Of the visitor's game. It is null while loading and in attract mode. */
  readonly hud: Hud | null;
  readonly highScore: number;
}

/**
 * Follows an `<Arcade>`, for a score display or a screen of your own. Your component renders when one of these values
 * changes, and never because a frame has passed.
 *
 * @example
 * const { ref, hud } = useArcade();
 * return <><Arcade ref={ref} /><output>{hud?.score}</output></>;
 */
export function useArcade(): ArcadeControl {
  const [{ handle, connect }] = useState(() => createRelay());
  const { start, pause, resume, restart, quit, subscribe } = handle;
  const readPhase = (): ArcadePhase => handle.phase;
  const readHud = (): Hud | null => (handle.phase === 'attract' ? null : (handle.session?.hud ?? null));
  const readHighScore = (): number => handle.highScore;
  return {
    ref: connect,
    start,
    pause,
    resume,
    restart,
    quit,
    phase: useSyncExternalStore(subscribe, readPhase, readPhase),
    hud: useSyncExternalStore(subscribe, readHud, readHud),
    highScore: useSyncExternalStore(subscribe, readHighScore, readHighScore),
  };
}
