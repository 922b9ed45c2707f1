import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Arcade, useArcade } from 'timecapsule-arcade';

function CoffeeBreak() {
  const { ref, hud, highScore, restart } = useArcade();
  return (
    <>
      <header>
        <h1>Coffee break</h1>
        <p>The build is running. The invaders are not waiting for it.</p>
        <dl>
          <dt>Score</dt>
          <dd>{hud?.score ?? 0}</dd>
          <dt>Best</dt>
          <dd>{highScore}</dd>
        </dl>
        <button type="button" onClick={restart}>
          New game
        </button>
      </header>
      <Arcade ref={ref} game="invaders" className="cabinet" />
    </>
  );
}

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <CoffeeBreak />
  </StrictMode>,
);
