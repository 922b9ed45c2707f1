import type { ReactNode } from 'react';
import type { Hud } from '../../core/view.ts';
import { padScore } from './hud.tsx';
import { fill, LABELS } from './labels.ts';
import { Choice, Page, type Send } from './menu.tsx';

interface GameOverProps {
  readonly hud: Hud;
  /** False while a key may still be being mashed. */
  readonly inviting: boolean;
  readonly send: Send;
}

export function GameOver({ hud: { scores }, inviting, send }: GameOverProps): ReactNode {
  const lines = scores.map((score, index) => ({
    label: scores.length > 1 ? fill(LABELS.player, index + 1) : LABELS.score,
    score,
  }));
  return (
    <Page title={LABELS.gameOver}>
      <dl className="tca-results">
        {lines.map(({ label, score }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{padScore(score)}</dd>
          </div>
        ))}
      </dl>
      <div className="tca-menu tca-late">
        {inviting && (
          <Choice isDefault onChoose={() => send({ type: 'confirm' })}>
            {LABELS.playAgain}
          </Choice>
        )}
      </div>
    </Page>
  );
}
