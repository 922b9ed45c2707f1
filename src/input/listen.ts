type Handlers = { readonly [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void } & {
  readonly [Type in
    | 'visibilitychange'
    | 'gamepadconnected'
    | 'gamepaddisconnected'
    | 'webglcontextlost'
    | 'contextrestored'
    | 'pagehide']?: () => void;
};

/** Adds listeners that may cancel their events, and returns their undoing. */
export function listen(target: EventTarget, handlers: Handlers): () => void {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries) target.addEventListener(type, handler, { passive: false });
  return () => {
    for (const [type, handler] of entries) target.removeEventListener(type, handler);
  };
}

/** One undoing for several. */
export function together(...undoings: readonly (() => void)[]): () => void {
  return () => {
    for (const undo of undoings) undo();
  };
}
