import type { ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import type { ArcadeHandle, ArcadeProps } from '../../src/index.ts';
import { addArticle, setup } from './setup.ts';

/** A host's page. It is handed the installed Arcade, or an empty component for the baseline. */
export function mount(Arcade: ComponentType<ArcadeProps>): void {
  const root = createRoot(addArticle());
  const keys = Array.from({ length: setup.count ?? 1 }, (_, index) => index);
  const ref = (handle: ArcadeHandle): void => {
    window.arcade = handle;
  };
  window.change = (props) => root.render(keys.map((key) => <Arcade key={key} {...setup.props} {...props} ref={ref} />));
  window.change({});
}
