import type { ReactNode } from 'react';
import { Arcade } from 'timecapsule-arcade';

export function Sizes(): ReactNode {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 16, alignItems: 'end' }}>
      <div style={{ width: 224 }}>
        <Arcade game="invaders" aria-label="As wide as its parent" />
      </div>
      <Arcade
        game="invaders"
        aria-label="In a box of another shape"
        style={{ width: 480, maxWidth: '100%', height: 320 }}
      />
    </div>
  );
}
