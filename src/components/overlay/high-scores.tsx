import type { ReactNode } from 'react';
import { type OverlayCabinet, useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { Choice } from './choice.tsx';
import { LastGame, Winner } from './game-over.tsx';
import { padScore } from './hud.tsx';
import { fill, named } from './labels.ts';
import { Back, Page } from './page.tsx';
import { Part } from './part.tsx';

/** The top ten. It is a page of attract mode, and of the menu, where the visitor can turn to the other tables. */
export function HighScores(): ReactNode {
  const cabinet = useOverlay();
  const { labels, board, screen, games, locked, milestone, send } = cabinet;
  const rows = board.entries.map((entry, index) => ({ ...entry, rank: index + 1 }));
  const longest = Math.max(...rows.map(({ initials }) => initials.length));
  const many = rows.length > 5 && longest <= 3 ? 'tca-many' : undefined;
  return (
    <Page title={labels.highScores}>
      {screen === 'highScores' && <Winner />}
      {screen === 'board' && (games.length > 1 || !locked) ? (
        <Choice does={(_, by = 1) => send({ type: 'turnTable', by })} value={tableTitle(cabinet)} arrows />
      ) : (
        <p data-ink={3}>
          <Changing>{tableTitle(cabinet)}</Changing>
        </p>
      )}
      {rows.length === 0 ? (
        <p>{labels.noScores}</p>
      ) : (
        <Part name="board" className={longest > 16 ? 'tca-long-names' : many}>
          <ol data-watchable={rows.some(({ watchable }) => watchable) ? '' : undefined}>
            {rows.map(({ rank, initials, score, fresh, watchable }) => (
              <li key={`${rank} ${initials} ${score}`} aria-current={fresh}>
                <span aria-hidden="true">{rank} </span>
                <bdi>{initials}</bdi>
                <span> {padScore(score)}</span>
                {watchable && (
                  <button
                    type="button"
                    tabIndex={0}
                    aria-label={fill(labels.watchEntry, `${initials} ${score}`)}
                    onClick={() => send({ type: 'watch', source: rank })}
                  />
                )}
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
      {screen === 'board' ? <Back isDefault /> : milestone && <LastGame />}
    </Page>
  );
}

/** `invaders/wave-3/slow` is "Space Invaders · Wave 3 · Slower speed". */
function tableTitle({ board, games, labels }: OverlayCabinet): string {
  const [id, ...changes] = board.table.split('/');
  const words = changes.map((change) => {
    const [name = '', number = ''] = change.split('-');
    const label = { lives: labels.startingLives, wave: labels.wave, time: labels.timeLimit, goal: labels.goalOf }[name];
    return fill(label ?? labels.slow, number);
  });
  const title = named(labels, games.find((game) => game.id === id)?.title ?? '');
  return [title, ...words].join(' · ');
}
