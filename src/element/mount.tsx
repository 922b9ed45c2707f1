import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Arcade } from '../components/arcade.tsx';
import type { ArcadeProps } from '../components/props.ts';

export interface Mounted {
  render(props: ArcadeProps): void;
  unmount(): void;
}

/** React and the component, which the element fetches only when it nears the viewport. */
export function mount(shadow: ShadowRoot): Mounted {
  const poster = shadow.firstElementChild;
  const root = createRoot(shadow);
  return {
    render(props) {
      // React does not empty a shadow root.
      poster?.remove();
      // At once, so that the box never collapses, and a `start()` on the caller's next line uses the new values.
      flushSync(() => root.render(<Arcade {...props} />));
    },
    unmount: () => root.unmount(),
  };
}
