import type { ReactNode } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { Icon } from './icon.tsx';
import { fill, named } from './labels.ts';
import { Page } from './page.tsx';
import { Part } from './part.tsx';

/** What each target is worth. */
export function ScoreTable(): ReactNode {
  const { labels, game } = useOverlay();
  return (
    <Page title={named(labels, game.title)}>
      {game.prizes && (
        <Part name="prizes">
          <ul aria-label={labels.scoreTable}>
            {game.prizes.map(({ art, points, ink }) => (
              <li key={`${art} ${points}`}>
                <Icon game={game} art={art} ink={ink} />
                <span>{points === undefined ? labels.mystery : fill(labels.points, points)}</span>
              </li>
            ))}
          </ul>
        </Part>
      )}
    </Page>
  );
}
