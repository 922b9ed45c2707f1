import { type RefCallback, useState, useSyncExternalStore } from 'react';
import type { ShownSession } from '../cabinet/play.ts';
import type { Hud } from '../core/view.ts';
import type { ArcadePhase, CabinetActor } from '../machines/cabinet-machine.ts';
import type { ArcadeHandle, Commands } from './shell/arcade-handle.ts';
import { createForwardingHandle } from './shell/forwarding-handle.ts';

/** What `useArcade` knows of its `<Arcade>`, and the handle's commands. */
export interface ArcadeControl extends Commands {
  /** Give this to the `<Arcade>`. */
  readonly ref: RefCallback<ArcadeHandle>;
  /** The root actor, for `useSelector`. It is undefined while the code loads. */
  readonly actor: CabinetActor | undefined;
  readonly phase: ArcadePhase;
  /** Of the visitor's game. It is null while loading and in attract mode. */
  readonly hud: Hud | null;
  readonly highScore: number;
  /** The session on screen, for `<Flyers>`. It is another with each demo and each game. */
  readonly session: ShownSession | null;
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
  const [{ handle, connect }] = useState(() => createForwardingHandle());
  const { start, pause, resume, restart, quit, subscribe } = handle;
  const readActor = (): CabinetActor | undefined => handle.actor ?? undefined;
  const readPhase = (): ArcadePhase => handle.phase;
  const readHud = (): Hud | null => (handle.phase === 'attract' ? null : (handle.session?.hud ?? null));
  const readHighScore = (): number => handle.highScore;
  const readSession = (): ShownSession | null => handle.session;
  return {
    ref: connect,
    start,
    pause,
    resume,
    restart,
    quit,
    actor: useSyncExternalStore(subscribe, readActor, readActor),
    phase: useSyncExternalStore(subscribe, readPhase, readPhase),
    hud: useSyncExternalStore(subscribe, readHud, readHud),
    highScore: useSyncExternalStore(subscribe, readHighScore, readHighScore),
    session: useSyncExternalStore(subscribe, readSession, readSession),
  };
}
