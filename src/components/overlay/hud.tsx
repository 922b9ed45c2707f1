import { memo, type ReactNode } from 'react';
import type { Game } from '../../core/game.ts';
import type { Hud } from '../../core/view.ts';
import { Icon } from './icon.tsx';
import { fill, LABELS } from './labels.ts';

const MOST_ICONS = 5;

export function padScore(score: number): string {
  return String(score).padStart(4, '0');
}

interface ScoreProps {
  readonly label: string;
  readonly score: number;
  readonly up?: boolean;
}

function Score({ label, score, up }: ScoreProps): ReactNode {
  return (
    <div className="tca-score" aria-current={up}>
      <dt>{label}</dt>
      <dd>{padScore(score)}</dd>
    </div>
  );
}

interface ScoresProps {
  readonly hud: Hud;
  readonly highScore: number;
}

/** The top of the screen: each player's score, with the high score between. */
export function Scores({ hud: { scores, player }, highScore }: ScoresProps): ReactNode {
  const [first = 0, second] = scores;
  return (
    <dl className="tca-scores">
      {second === undefined ? (
        <Score label={LABELS.score} score={first} />
      ) : (
        <Score label={fill(LABELS.player, 1)} score={first} up={player === 1} />
      )}
      <Score label={LABELS.highScore} score={highScore} />
      {second !== undefined && <Score label={fill(LABELS.player, 2)} score={second} up={player === 2} />}
    </dl>
  );
}

interface ReservesProps {
  readonly game: Game;
  readonly lives: number;
  readonly wave: number;
}

/** The foot of the screen: lives, with an icon for each spare one, and the wave. */
export const Reserves = memo(function Reserves({ game, lives, wave }: ReservesProps): ReactNode {
  const ink = game.bands?.find(({ bottom }) => bottom >= game.field.height)?.ink;
  const spares = Array.from({ length: Math.min(lives - 1, MOST_ICONS) }, (_, index) => index);
  return (
    <div className="tca-reserves">
      <span className="tca-lives">
        <span className="tca-unseen">{LABELS.lives} </span>
        {lives}
        {spares.map((index) => (
          <Icon key={index} game={game} art={game.lifeIcon} ink={ink} />
        ))}
      </span>
      <span>{fill(LABELS.wave, wave)}</span>
    </div>
  );
});
