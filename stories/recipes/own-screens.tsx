import type { ReactNode } from 'react';
import { Arcade, useArcade } from 'timecapsule-arcade';

export function OwnScreens(): ReactNode {
  const { ref, hud, resume, restart } = useArcade();
  const card = (title: string, action: string, onClick: () => void): ReactNode => (
    <div className="panel">
      <h2>{title}</h2>
      <p>You have {hud?.score} points.</p>
      <button type="button" onClick={onClick}>
        {action}
      </button>
    </div>
  );
  const screens = {
    pause: card('Take your time', 'Carry on', resume),
    gameOver: card('Well played', 'Once more', restart),
  };
  return <Arcade ref={ref} game="asteroids" screens={screens} style={{ maxWidth: 560 }} />;
}
