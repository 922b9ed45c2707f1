import type { ReactNode } from 'react';
import { KEYS } from '../../browser/keyboard.ts';
import type { ButtonName } from '../../core/buttons.ts';
import type { Game } from '../../core/game.ts';
import { Icon } from './icon.tsx';
import { fill, LABELS } from './labels.ts';
import { Choice, Page, type Send } from './menu.tsx';

export function ScoreTable({ game }: { readonly game: Game }): ReactNode {
  return (
    <Page title={game.title}>
      {game.prizes && (
        <ul className="tca-table" aria-label={LABELS.scoreTable}>
          {game.prizes.map(({ art, points, ink }) => (
            <li key={`${art} ${points}`}>
              <Icon game={game} art={art} ink={ink} />
              <span>{points === undefined ? LABELS.mystery : fill(LABELS.points, points)}</span>
            </li>
          ))}
        </ul>
      )}
    </Page>
  );
}

const ARROWS: Readonly<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

export function HowToPlay({ game }: { readonly game: Game }): ReactNode {
  // Left and right share a word, and so a line.
  const lines = new Map<string, string[]>();
  for (const [button, word] of Object.entries(game.controls)) {
    const [code = ''] = KEYS[button as ButtonName];
    lines.set(word, [...(lines.get(word) ?? []), ARROWS[code] ?? code]);
  }
  lines.set(LABELS.pause, ['P']);
  return (
    <Page title={LABELS.howToPlay}>
      <ul className="tca-table">
        {[...lines].map(([word, keys]) => (
          <li key={word}>
            <span className="tca-keys">
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </span>
            <span>{word}</span>
          </li>
        ))}
      </ul>
    </Page>
  );
}

interface InvitationProps {
  readonly games: readonly Game[];
  /** The one on screen. */
  readonly game: Game;
  readonly send: Send;
}

/** How to start. It stays through every page of attract mode. The stylesheet picks the prompt that is true just now. */
export function Invitation({ games, game, send }: InvitationProps): ReactNode {
  return (
    <div className="tca-menu tca-invitation" data-lasting>
      {games.length > 1 && (
        <div className="tca-games">
          {games.map((choice, index) => (
            <Choice key={choice.id} isDefault={choice === game} onChoose={() => send({ type: 'start', game: index })}>
              <Icon game={choice} art={choice.lifeIcon} />
              {choice.title}
            </Choice>
          ))}
        </div>
      )}
      <Choice isDefault={games.length === 1} onChoose={() => send({ type: 'start' })}>
        <span className="tca-if-keys">{LABELS.pressToPlay}</span>
        <span className="tca-if-mouse">{LABELS.clickToPlay}</span>
        <span className="tca-if-touch">{LABELS.tapToPlay}</span>
      </Choice>
      <Choice onChoose={() => send({ type: 'start', players: 2 })}>{LABELS.twoPlayers}</Choice>
    </div>
  );
}
