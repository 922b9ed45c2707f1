// A page that is one `<Arcade>`, with the props in its address. Frames pass only when a script says so.
import { createRef } from 'react';
import { createRoot } from 'react-dom/client';
import { Arcade, type ArcadeHandle, type ArcadeProps } from 'timecapsule-arcade';
import type { Buttons } from 'timecapsule-arcade/engine';
import { createManualClock } from 'timecapsule-arcade/testing';

const clock = createManualClock();
const root = createRoot(document.body.appendChild(document.createElement('main')));
const props: ArcadeProps = JSON.parse(new URLSearchParams(location.search).get('props') ?? '{}');
const style = { width: '100vw', height: '100vh' };

const stand = {
  arcade: createRef<ArcadeHandle>(),
  render(changes?: ArcadeProps): void {
    root.render(<Arcade ref={stand.arcade} clock={clock} storage={false} style={style} {...props} {...changes} />);
  },
  /** Lets frames pass, with these buttons held in each in turn. */
  advance(frames: number, buttons: Buttons[] = []): void {
    clock.advance(frames, () => buttons.shift() ?? 0);
  },
};

declare global {
  interface Window {
    stand: typeof stand;
  }
}

window.stand = stand;
stand.render();
