import type { MouseEvent, ReactNode } from 'react';
import type { Game } from '../../core/game.ts';
import type { CabinetState } from '../../machines/cabinet.ts';
import { HowToPlay, Invitation, ScoreTable } from './attract.tsx';
import { GameOver } from './game-over.tsx';
import { Reserves, Scores } from './hud.tsx';
import { LABELS } from './labels.ts';
import type { Send } from './menu.tsx';
import { Notice } from './notice.tsx';
import { PauseMenu } from './pause-menu.tsx';

interface OverlayProps {
  readonly state: CabinetState;
  readonly games: readonly Game[];
  readonly send: Send;
}

/** Everything over the picture. It renders only when the cabinet's state changes, never because a frame has passed. */
export function Overlay({ state, games, send }: OverlayProps): ReactNode {
  const { chart, game, hud, highScore } = state;
  const attract = chart.matches('attract');
  const running = chart.matches({ inGame: 'running' });
  const onClick = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest('button')) send({ type: 'confirm' });
  };
  return (
    // biome-ignore lint/a11y: a click anywhere does what the screen's default button and Enter do
    <div className="tca-overlay" onClick={onClick}>
      {chart.matches({ attract: 'scoreTable' }) && <ScoreTable game={game} />}
      {chart.matches({ attract: 'howToPlay' }) && <HowToPlay game={game} />}
      {chart.matches({ inGame: 'paused' }) && <PauseMenu send={send} />}
      {chart.matches('gameOver') && (
        <GameOver hud={hud} inviting={chart.matches({ gameOver: 'inviting' })} send={send} />
      )}
      <div className="tca-field">
        <Scores hud={hud} highScore={highScore} />
        {chart.matches({ attract: 'demo' }) && games.length === 1 && (
          <h2 className="tca-title tca-marquee">{game.title}</h2>
        )}
        {!attract && <Reserves game={game} lives={hud.lives} wave={hud.wave} />}
        {running && <Notice {...state} />}
        {running && (
          <button
            type="button"
            className="tca-pause"
            aria-label={LABELS.pause}
            onClick={() => send({ type: 'pause' })}
          />
        )}
      </div>
      {attract && <Invitation games={games} game={game} send={send} />}
    </div>
  );
}
