import { createElement, Profiler, type ReactNode, type Ref, useImperativeHandle, useReducer, useRef } from 'react';
import type { Clock } from '../browser/clock.ts';
import { ClockContext } from '../components/clock-context.ts';

/** Renders nothing, again, when asked. React runs the effects that are waiting before it starts on any render. */
function Nudge({ ref }: { readonly ref: Ref<() => void> }): ReactNode {
  const [, nudge] = useReducer((count: number) => count + 1, 0);
  useImperativeHandle(ref, () => nudge, []);
  return null;
}

/**
 * Gives a clock to every `<Arcade>` inside it. A game that has just loaded shows its buttons one task before its
 * effects wire it up, and a test that is waiting for a button can get in between. So here the two go together.
 */
export function ClockProvider({
  clock,
  children,
}: {
  readonly clock: Clock;
  readonly children?: ReactNode;
}): ReactNode {
  const nudge = useRef<() => void>(null);
  return createElement(
    ClockContext,
    { value: clock },
    createElement(Nudge, { ref: nudge }),
    createElement(Profiler, { id: 'clock', onRender: () => nudge.current?.() }, children),
  );
}
