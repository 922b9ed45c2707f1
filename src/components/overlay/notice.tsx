import type { ReactNode } from 'react';
import { type OverlayCabinet, useOverlay } from './cabinet-context.ts';
import { endingLabel, fill } from './labels.ts';
import { Part } from './part.tsx';

/** A few lines across the field between turns and waves. */
export function Notice(): ReactNode {
  const lines = noticeLines(useOverlay());
  return (
    lines.length > 0 && (
      <Part name="notice">
        {lines.map((line) => (
          <span key={line}>{line}</span>
        ))}
      </Part>
    )
  );
}

function noticeLines({ labels, banner, phase, hud, waiting, playerOut, ended }: OverlayCabinet): string[] {
  const up = fill(labels.player, hud.player);
  if (banner === 'playerOut') return [hud.secondsLeft === 0 ? labels.timeUp : labels.gameOver, up];
  if (phase === 'gameOver') return [endingLabel(labels, ended)];
  if (waiting) return [labels.waiting];
  if (playerOut) return [fill(labels.playerOut, playerOut), up];
  if (banner) return [up];
  return phase === 'waveCleared' ? [fill(labels.waveCleared, hud.wave)] : [];
}
