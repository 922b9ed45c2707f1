import type { ReactNode } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { padScore } from './hud.tsx';
import { fill } from './labels.ts';
import { Back, Choice, Page } from './menu.tsx';
import { Part } from './part.tsx';

export function GameOver(): ReactNode {
  const { labels, hud, screen } = useOverlay();
  const lines = hud.scores.map((score, index) => ({
    label: hud.scores.length > 1 ? fill(labels.player, index + 1) : labels.score,
    player: index + 1,
    score,
  }));
  return (
    <Page title={labels.gameOver}>
      <Part name="results">
        <dl>
          {lines.map(({ label, player, score }) => (
            <div key={player}>
              <dt>
                <Part name="label">{label}</Part>
              </dt>
              <dd>{padScore(score)}</dd>
            </div>
          ))}
        </dl>
      </Part>
      <Winner />
      <Part name="menu" className="tca-late">
        {screen === 'playAgain' && (
          <>
            <Choice isDefault does={{ type: 'confirm' }}>
              {hud.scores.length > 1 ? labels.rematch : labels.playAgain}
            </Choice>
            <Back />
          </>
        )}
      </Part>
    </Page>
  );
}

/** Who has won, after a game for two. */
export function Winner(): ReactNode {
  const { labels, hud } = useOverlay();
  const [first = 0, second] = hud.scores;
  if (second === undefined) return null;
  return <p data-ink={1}>{first === second ? labels.draw : fill(labels.wins, first > second ? 1 : 2)}</p>;
}
