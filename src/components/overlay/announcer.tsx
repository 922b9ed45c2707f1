import { type ReactNode, useState } from 'react';
import { type OverlayCabinet, useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { endingLabel, fill } from './labels.ts';

/** Tells a screen reader what matters, and not each point that is scored. The demo is silent. */
export function Announcer(): ReactNode {
  const cabinet = useOverlay();
  const name = screenName(cabinet);
  // What came before a pause is not said again after it.
  const [old, setOld] = useState<OverlayCabinet['milestone']>();
  if (name && old !== cabinet.milestone) setOld(cabinet.milestone);
  return (
    <div className="tca-unseen" role="status" aria-live="polite">
      <Changing>{name ?? (old === cabinet.milestone ? '' : news(cabinet))}</Changing>
    </div>
  );
}

function screenName({ screen, labels }: OverlayCabinet): string | undefined {
  const {
    menu,
    settings,
    controls,
    paused: pause,
    highScores: board,
    enterInitials: initials,
    enterName: name,
    share,
  } = labels;
  const names: Partial<Record<typeof screen, string>> = {
    menu,
    settings,
    controls,
    pause,
    board,
    initials,
    name,
    share,
  };
  return names[screen];
}

function news({ milestone, ended = 'lives', labels }: OverlayCabinet): string {
  if (!milestone) return '';
  const { lives, wave, player, scores } = milestone.hud;
  return {
    started: fill(labels.sayStarted, lives),
    lifeLost: fill(labels.sayLifeLost, lives),
    newWave: fill(labels.wave, wave),
    playerUp: fill(labels.player, player),
    ended: fill(
      ended === 'lives' ? labels.sayGameOver : `${endingLabel(labels, ended)}. ${labels.sayEnded}`,
      Math.max(...scores),
    ),
  }[milestone.type];
}
