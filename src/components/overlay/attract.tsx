import type { ReactNode } from 'react';
import { isForTwo } from '../../core/view.ts';
import { useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { Choice } from './choice.tsx';
import { Icon } from './icon.tsx';
import { fill, named } from './labels.ts';
import { Part } from './part.tsx';
import { PauseButton } from './pause-button.tsx';
import { Replaceable } from './replaceable.tsx';
import { Shortened } from './shortened.tsx';

export function Marquee(): ReactNode {
  const { labels, game, games, screens, given, hostsRun } = useOverlay();
  return (
    games.length === 1 &&
    screens.attract === undefined && (
      <Part name="title" className="tca-marquee">
        <h2>
          <Changing>
            {given === 'challenge' && hostsRun ? fill(labels.toBeat, hostsRun.score) : named(labels, game.title)}
          </Changing>
        </h2>
      </Part>
    )
  );
}

/** How to start. It stays through every page of attract mode. The stylesheet picks the prompt that is true just now. */
export function Invitation(): ReactNode {
  const { labels, games, game, hud, saved, hostsRun, milestone } = useOverlay();
  const rematch = isForTwo(hud);
  // After a game, the page itself has a Watch button, for that game.
  const watches = !saved && hostsRun && !milestone;
  return (
    <Part name="invitation" className={saved || watches ? 'tca-many' : undefined}>
      <Replaceable as="attract">
        {games.length > 1 && (
          <Part name="games">
            {games.map((choice, index) => (
              <Choice key={choice.id} isDefault={choice === game && !rematch} does={{ type: 'start', game: index }}>
                <Icon game={choice} art={choice.lifeIcon} />
                {named(labels, choice.title)}
              </Choice>
            ))}
          </Part>
        )}
        {saved && <Choice does={{ type: 'continue' }}>{labels.continue}</Choice>}
        {watches && <Choice does={{ type: 'watch' }}>{labels.watch}</Choice>}
        {rematch ? (
          <Choice isDefault does={{ type: 'confirm' }}>
            {labels.rematch}
          </Choice>
        ) : (
          <Choice isDefault={games.length === 1} does={{ type: 'start' }}>
            <span className="tca-prompts">
              <span className="tca-if-keys">
                <Shortened to={labels.pressToPlayShort}>{labels.pressToPlay}</Shortened>
              </span>
              <span className="tca-if-mouse">{labels.clickToPlay}</span>
              <span className="tca-if-touch">{labels.tapToPlay}</span>
            </span>
            <span data-short={labels.play} aria-hidden="true" />
          </Choice>
        )}
        <Choice does={{ type: 'open', screen: 'menu' }}>{labels.menu}</Choice>
      </Replaceable>
      <PauseButton />
    </Part>
  );
}
