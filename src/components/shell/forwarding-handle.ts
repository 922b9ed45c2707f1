import { callSafely } from '../../cabinet/call-safely.ts';
import type { ArcadeHandle, Commands } from './arcade-handle.ts';

const COMMANDS = ['start', 'pause', 'resume', 'restart', 'quit'] as const;

export function commandsFor(obey: (name: keyof Commands) => void): Commands {
  const commands = {} as Commands;
  for (const name of COMMANDS) commands[name] = () => obey(name);
  return commands;
}

export interface ForwardingHandle {
  readonly handle: ArcadeHandle;
  /** Says which handle it forwards to from now on. */
  connect(target: ArcadeHandle | null): void;
}

/**
 * A handle that the host can hold before the game's code has loaded. It keeps commands, in order, until it is connected.
 * @param load is called for a `start` or `restart` that has to wait, so that the code is fetched at once.
 */
export function createForwardingHandle(load?: () => void): ForwardingHandle {
  const waiting: (keyof Commands)[] = [];
  const listeners = new Set<() => void>();
  let target: ArcadeHandle | null;
  let unsubscribe: (() => void) | undefined;
  const changed = (): void => {
    for (const listener of listeners) callSafely(listener, undefined);
  };
  return {
    handle: {
      ...commandsFor((name) => {
        if (target) return target[name]();
        waiting.push(name);
        if (name.endsWith('start')) load?.();
      }),
      get actor() {
        return target?.actor ?? null;
      },
      get phase() {
        return target?.phase ?? 'loading';
      },
      get session() {
        return target?.session ?? null;
      },
      get highScore() {
        return target?.highScore ?? 0;
      },
      subscribe(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    },
    connect(next) {
      unsubscribe?.();
      target = next;
      unsubscribe = next?.subscribe(changed);
      if (next) for (const name of waiting.splice(0)) next[name]();
      changed();
    },
  };
}
