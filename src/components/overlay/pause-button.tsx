import type { ReactNode } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { Part } from './part.tsx';

/** In the top right corner. It pauses a game, and stops and starts the demo. */
export function PauseButton(): ReactNode {
  const { labels, screen, still, send } = useOverlay();
  const demoLabel = still ? labels.resumeDemo : labels.pauseDemo;
  return (
    <Part name="pause-button" className={still ? 'tca-go' : undefined}>
      <button
        type="button"
        // In a game, keys have P and Escape, and so one Tab leads out of it.
        tabIndex={screen === 'game' ? -1 : 0}
        aria-label={screen === 'game' ? labels.pause : demoLabel}
        onClick={() => send({ type: 'press.pause' })}
      />
    </Part>
  );
}
