import { type RefCallback, useState, useSyncExternalStore } from 'react';
import type { Hud } from '../core/view.ts';
import type { ArcadePhase } from '../machines/cabinet-state.ts';
import { type Commands, createRelay } from './commands.ts';
import type { ArcadeHandle } from './props.ts';

/** What `useArcade` knows of its `<Arcade>`, and the handle's commands. */
export interface ArcadeControl extends Commands {
  /** Give this to the `<Arcade>`. */
  readonly ref: RefCallback<ArcadeHandle>;
  readonly phase: ArcadePhase;
  /** Of the visitor's game. It is null while loading and in attract mode. */
  readonly hud: Hud | null;
  readonly highScore: number;
}

const never = (): (() => void) => () => {};

/** The part that stays the same from render to render. A command that comes before the `<Arcade>` waits for it. */
function createLink(onHandle: (handle: ArcadeHandle | null) => void): Commands & Pick<ArcadeControl, 'ref'> {
  const { commands, connect } = createRelay();
  return {
    ...commands,
    ref(handle) {
      onHandle(handle);
      connect(handle ? (name) => handle[name]() : undefined);
    },
  };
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
  const [handle, setHandle] = useState<ArcadeHandle | null>(null);
  const [link] = useState(() => createLink(setHandle));
  const subscribe = handle?.subscribe ?? never;
  const readPhase = (): ArcadePhase => handle?.phase ?? 'loading';
  const readHud = (): Hud | null => (readPhase() === 'attract' ? null : (handle?.session?.hud ?? null));
  const readHighScore = (): number => handle?.highScore ?? 0;
  return {
    ...link,
    phase: useSyncExternalStore(subscribe, readPhase, readPhase),
    hud: useSyncExternalStore(subscribe, readHud, readHud),
    highScore: useSyncExternalStore(subscribe, readHighScore, readHighScore),
  };
}
