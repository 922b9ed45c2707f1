import type { ReactNode } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { padScore } from './hud.tsx';
import { Back, Page } from './menu.tsx';
import { Part } from './part.tsx';

/** The top ten. It is a page of attract mode, and of the menu. */
export function HighScores(): ReactNode {
  const { labels, board, screen } = useOverlay();
  const rows = board.entries.map((entry, index) => ({ ...entry, rank: index + 1 }));
  return (
    <Page title={labels.highScores}>
      {rows.length === 0 ? (
        <p>{labels.noScores}</p>
      ) : (
        <Part name="board" className={rows.length > 5 ? 'tca-many' : undefined}>
          <ol>
            {rows.map(({ rank, initials, score, fresh }) => (
              <li key={`${rank} ${initials} ${score}`} aria-current={fresh}>
                <span aria-hidden="true">{rank} </span>
                <bdi>{initials}</bdi>
                <span> {padScore(score)}</span>
              </li>
            ))}
          </ol>
        </Part>
      )}
      {board.offline && (
        <Part name="warning">
          <p>{labels.offline}</p>
        </Part>
      )}
      {screen === 'board' && <Back isDefault />}
    </Page>
  );
}
