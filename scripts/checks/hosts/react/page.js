// With no JSX, so that Node can render it too.
import { createElement, StrictMode } from 'react';
import { Arcade, useArcade } from 'timecapsule-arcade';

export function Page({ look }) {
  const { ref, phase } = useArcade();
  return createElement(
    StrictMode,
    null,
    createElement(Arcade, { ref, game: 'invaders', look }),
    createElement('output', null, phase),
  );
}
