import type { ReactNode } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { Part } from './part.tsx';

/** A speaker with a cross, for as long as the sound is off. */
export function Muted(): ReactNode {
  const { labels, settings } = useOverlay();
  return (
    <div aria-live="polite">
      {!settings.sound && (
        <Part name="muted">
          <svg className="tca-icon" viewBox="0 0 12 8" aria-hidden="true">
            <path d="M0 2h2l3-2v8L2 6H0zM7 2.5l1-1 4 4-1 1zM7 5.5l4-4 1 1-4 4z" />
          </svg>
          <span className="tca-unseen">{labels.muted}</span>
        </Part>
      )}
    </div>
  );
}
