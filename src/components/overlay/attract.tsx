import type { ReactNode } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { Icon } from './icon.tsx';
import { fill, named } from './labels.ts';
import { Choice, Page } from './menu.tsx';
import { Replaceable } from './replaceable.tsx';

export function Marquee(): ReactNode {
  const { labels, game, games, screens } = useOverlay();
  return (
    games.length === 1 &&
    screens.attract === undefined && <h2 className="tca-title tca-marquee">{named(labels, game.title)}</h2>
  );
}

export function ScoreTable(): ReactNode {
  const { labels, game } = useOverlay();
  return (
    <Page title={named(labels, game.title)}>
      {game.prizes && (
        <ul className="tca-table" aria-label={labels.scoreTable}>
          {game.prizes.map(({ art, points, ink }) => (
            <li key={`${art} ${points}`}>
              <Icon game={game} art={art} ink={ink} />
              <span>{points === undefined ? labels.mystery : fill(labels.points, points)}</span>
            </li>
          ))}
        </ul>
      )}
    </Page>
  );
}

/** How to start. It stays through every page of attract mode. The stylesheet picks the prompt that is true just now. */
export function Invitation(): ReactNode {
  const { labels, games, game, still, send } = useOverlay();
  return (
    <div className="tca-invitation">
      <Replaceable as="attract">
        {games.length > 1 && (
          <div className="tca-games">
            {games.map((choice, index) => (
              <Choice key={choice.id} isDefault={choice === game} does={{ type: 'start', game: index }}>
                <Icon game={choice} art={choice.lifeIcon} />
                {named(labels, choice.title)}
              </Choice>
            ))}
          </div>
        )}
        <Choice isDefault={games.length === 1} does={{ type: 'start' }}>
          <span className="tca-prompts">
            <span className="tca-if-keys">{labels.pressToPlay}</span>
            <span className="tca-if-mouse">{labels.clickToPlay}</span>
            <span className="tca-if-touch">{labels.tapToPlay}</span>
          </span>
        </Choice>
        <Choice does={{ type: 'open', screen: 'menu' }}>{labels.menu}</Choice>
      </Replaceable>
      <button
        type="button"
        className={still ? 'tca-corner tca-go' : 'tca-corner'}
        aria-label={still ? labels.resumeDemo : labels.pauseDemo}
        onClick={() => send({ type: 'press.pause' })}
      />
    </div>
  );
}
