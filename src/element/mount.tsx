import { createRoot } from 'react-dom/client';
import { Arcade } from '../components/arcade.tsx';
import type { ArcadeProps } from '../components/props.ts';

export interface Mounted {
  render(props: ArcadeProps): void;
  unmount(): void;
}

/** React and the component, which the element fetches only when it nears the viewport. */
export function mount(shadow: ShadowRoot): Mounted {
  const root = createRoot(shadow);
  return { render: (props) => root.render(<Arcade {...props} />), unmount: () => root.unmount() };
}
