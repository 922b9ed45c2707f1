import type { Cabinet } from '../machines/cabinet.ts';
import { listen, together } from './listen.ts';
import type { Panel } from './panel.ts';

/** A game runs only while it has the focus: starting or resuming takes it, and losing it pauses. */
export function connectFocus(root: HTMLElement, cabinet: Cabinet, panel: Panel): () => void {
  let { running } = cabinet;
  let { chart } = cabinet.state;

  const follow = (): void => {
    if (cabinet.state.chart === chart) return;
    chart = cabinet.state.chart;
    const starts = cabinet.running && !running;
    running = cabinet.running;
    if (starts) panel.releaseAll();
    // A button that has the focus may be about to go, and would take the keyboard with it.
    if (starts || root.querySelector('.tca-menu :focus')?.closest('[data-lasting]') === null) {
      root.focus({ preventScroll: true });
    }
  };

  return together(
    cabinet.subscribe(follow),
    listen(root, {
      focusout({ relatedTarget }) {
        if (root.contains(relatedTarget as Node | null)) return;
        panel.releaseAll();
        cabinet.send({ type: 'pause' });
      },
    }),
  );
}
