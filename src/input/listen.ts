import type { Subscription } from 'xstate';

type Handlers = { readonly [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void } & {
  readonly [Type in
    | 'visibilitychange'
    | 'gamepadconnected'
    | 'gamepaddisconnected'
    | 'webglcontextlost'
    | 'webglcontextrestored'
    | 'contextrestored']?: () => void;
} & { readonly pagehide?: (event: PageTransitionEvent) => void };

/** Adds listeners that may cancel their events, and returns a function that removes them. */
export function listen(target: EventTarget, handlers: Handlers, { capture = false } = {}): () => void {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries) target.addEventListener(type, handler, { capture, passive: false });
  return () => {
    for (const [type, handler] of entries) target.removeEventListener(type, handler, { capture });
  };
}

/** Makes one cleanup function of several, and of subscriptions to actors. */
export function together(...cleanups: readonly (Subscription | (() => void) | undefined)[]): () => void {
  return () => {
    for (const cleanup of cleanups) {
      if (typeof cleanup === 'function') cleanup();
      else cleanup?.unsubscribe();
    }
  };
}
