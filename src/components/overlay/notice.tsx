import type { ReactNode } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { fill } from './labels.ts';
import { Part } from './part.tsx';

/** A line across the field between turns and waves. */
export function Notice(): ReactNode {
  const { labels, banner, phase, hud } = useOverlay();
  if (!banner && phase !== 'waveCleared') return null;
  return (
    <Part name="notice">
      {banner === 'playerOut' && <span>{labels.gameOver}</span>}
      <Changing>{banner ? fill(labels.player, hud.player) : fill(labels.waveCleared, hud.wave)}</Changing>
    </Part>
  );
}
