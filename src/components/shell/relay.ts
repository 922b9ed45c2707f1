import type { ArcadeHandle, Commands } from '../props.ts';
import { tell } from './tell.ts';

const COMMANDS = ['start', 'pause', 'resume', 'restart', 'quit'] as const;

export function commandsFor(obey: (name: keyof Commands) => void): Commands {
  const commands = {} as Commands;
  for (const name of COMMANDS) commands[name] = () => obey(name);
  return commands;
}

export interface Relay {
  readonly handle: ArcadeHandle;
  /** Says which handle it stands for from now on. */
  connect(target: ArcadeHandle | null): void;
}

/** A handle that stands for another, which comes and goes. Commands wait for it, in order, and `start` may hurry it. */
export function createRelay(hurry?: () => void): Relay {
  const waiting: (keyof Commands)[] = [];
  const listeners = new Set<() => void>();
  let target: ArcadeHandle | null;
  let unsubscribe: (() => void) | undefined;
  const changed = (): void => {
    for (const listener of listeners) tell(listener, undefined);
  };
  return {
    handle: {
      ...commandsFor((name) => {
        if (target) return target[name]();
        waiting.push(name);
        if (name === 'start') hurry?.();
      }),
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
