import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Arcade } from '../components/arcade.tsx';
import type { ArcadeProps } from '../components/props.ts';

export interface Mounted {
  render(props: ArcadeProps): void;
  unmount(): void;
}

/** The component, which the element fetches only when it nears the viewport. The build runs it on Preact. */
export function mount(shadow: ShadowRoot): Mounted {
  // Not the shadow root itself, to which extensions add nodes of their own.
  const container = shadow.appendChild(Object.assign(document.createElement('div'), { className: 'tca-container' }));
  const root = createRoot(container);
  return {
    // At once, so that the box never collapses.
    render: (props) => flushSync(() => root.render(<Arcade {...props} />)),
    unmount() {
      root.unmount();
      container.remove();
    },
  };
}
