import type { ReactNode } from 'react';
import { Arcade, useArcade } from 'timecapsule-arcade';

export function ScoreDisplay(): ReactNode {
  const { ref, phase, hud, highScore, start, quit } = useArcade();
  return (
    <div className="beside">
      <Arcade ref={ref} game="invaders" screens={{ hud: null }} style={{ width: 336, maxWidth: '100%' }} />
      <div className="panel">
        <output aria-label="Score">{hud?.score ?? 0}</output>
        <p>Best {highScore}</p>
        <p>{hud ? `Wave ${hud.wave}, with ${hud.lives} lives` : 'No game yet'}</p>
        <button type="button" disabled={phase === 'loading'} onClick={hud ? quit : start}>
          {hud ? 'Give up' : 'Insert coin'}
        </button>
      </div>
    </div>
  );
}
