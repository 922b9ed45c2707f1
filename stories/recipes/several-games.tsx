import type { ReactNode } from 'react';
import { Arcade } from 'timecapsule-arcade';

export function SeveralGames(): ReactNode {
  return (
    <div style={{ display: 'grid', gridTemplateColumns: '21fr 32fr 21fr', gap: 16 }}>
      <Arcade game="invaders" />
      <Arcade game="asteroids" />
      {/* The shape of a game that is yet to be imported is not known, so say it. */}
      <Arcade
        game={() => import('../../examples/bricks/bricks.ts')}
        aria-label="Bricks"
        style={{ aspectRatio: 7 / 8 }}
      />
    </div>
  );
}
