import type { ReactNode } from 'react';
import { isForTwo } from '../../core/view.ts';
import { useOverlay } from './cabinet-context.ts';
import { Choice } from './choice.tsx';
import { padScore } from './hud.tsx';
import { endingLabel, fill } from './labels.ts';
import { Back, Page } from './page.tsx';
import { Part } from './part.tsx';

export function GameOver(): ReactNode {
  const { labels, hud, screen, rival, ended } = useOverlay();
  const lines = hud.scores.map((score, index) => ({
    label: isForTwo(hud) ? fill(labels.player, index + 1) : labels.score,
    player: index + 1,
    score,
  }));
  if (rival !== undefined && lines.length === 1) lines.push({ label: labels.rival, player: 0, score: rival });
  return (
    <Page title={endingLabel(labels, ended)}>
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
      <div className="tca-afterwards">
        {screen === 'playAgain' && (
          <Part name="menu" className="tca-late">
            <Choice isDefault does={{ type: 'confirm' }}>
              {isForTwo(hud) ? labels.rematch : labels.playAgain}
            </Choice>
            <Back />
          </Part>
        )}
        {screen === 'playAgain' && <LastGame />}
      </div>
    </Page>
  );
}

/** What can be done with the game that has just been played. */
export function LastGame(): ReactNode {
  const { labels, canShare } = useOverlay();
  return (
    <Part name="menu" className="tca-late tca-last-game">
      <Choice does={{ type: 'watch', source: 'lastGame' }}>{labels.watch}</Choice>
      {canShare && <Choice does={{ type: 'share' }}>{labels.share}</Choice>}
    </Part>
  );
}

/** Who has won, after a race or a game for two. */
export function Winner(): ReactNode {
  const { labels, hud, rival } = useOverlay();
  const [first = 0, second] = hud.scores;
  if (rival !== undefined) {
    const lead = Math.max(...hud.scores) - rival;
    return (
      <p data-ink={lead < 0 ? 2 : 1}>
        {lead ? fill(lead > 0 ? labels.wonBy : labels.lostBy, Math.abs(lead)) : labels.draw}
      </p>
    );
  }
  if (second === undefined) return null;
  return <p data-ink={1}>{first === second ? labels.draw : fill(labels.wins, first > second ? 1 : 2)}</p>;
}
