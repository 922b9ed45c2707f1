import type { ReactNode } from 'react';
import { Arcade } from 'timecapsule-arcade';

export function SeveralGames(): ReactNode {
  return (
    <div style={{ display: 'grid', gridTemplateColumns: '21fr 32fr 21fr', gap: 16 }}>
      <Arcade game="invaders" />
      <Arcade game="asteroids" />
      <Arcade game={() => import('../../examples/bricks/bricks.ts')} aria-label="Bricks" />
    </div>
  );
}
