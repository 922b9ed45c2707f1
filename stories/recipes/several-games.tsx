import type { ReactNode } from 'react';
import { Arcade } from 'timecapsule-arcade';

// Each grows by its own shape, so those in a row are of one height. Where there is no room, they wrap.
const shaped = (ratio: number) => ({ flex: `${ratio * 100} 1 ${ratio * 190}px`, minWidth: 0 });

export function SeveralGames(): ReactNode {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16 }}>
      <div style={shaped(7 / 8)}>
        <Arcade game="invaders" />
      </div>
      <div style={shaped(4 / 3)}>
        <Arcade game="asteroids" />
      </div>
      <div style={shaped(7 / 8)}>
        {/* The shape of a game that is yet to be imported is not known, so say it. */}
        <Arcade game={() => import('./bricks.ts')} aria-label="Bricks" style={{ aspectRatio: 7 / 8 }} />
      </div>
    </div>
  );
}
