import type { ReactNode } from 'react';
import type { CabinetState } from '../../machines/cabinet.ts';
import { fill, LABELS } from './labels.ts';

/** A line across the field between turns and waves. */
export function Notice({ banner, phase, hud }: Pick<CabinetState, 'banner' | 'phase' | 'hud'>): ReactNode {
  if (!banner && phase !== 'waveCleared') return null;
  return (
    <p className="tca-notice">
      {banner === 'playerOut' && <span>{LABELS.gameOver}</span>}
      <span>{banner ? fill(LABELS.player, hud.player) : fill(LABELS.waveCleared, hud.wave)}</span>
    </p>
  );
}
