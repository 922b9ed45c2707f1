import type { ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import type { ArcadeHandle, ArcadeProps } from '../../src/index.ts';
import { setup } from './setup.ts';

declare global {
  interface Window {
    arcade?: ArcadeHandle | null;
  }
}

/** A host's page. It is handed the installed Arcade, or nothing for the baseline. */
export function mount(Arcade?: ComponentType<ArcadeProps>): void {
  const ref = (handle: ArcadeHandle | null): void => {
    window.arcade = handle;
  };
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <main style={{ paddingTop: setup.belowTheFold ? '300vh' : 0 }}>
      {Arcade && <Arcade {...setup.props} ref={ref} />}
    </main>,
  );
}
