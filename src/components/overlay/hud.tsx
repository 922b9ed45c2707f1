import type { ReactNode } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { Icon } from './icon.tsx';
import { fill } from './labels.ts';
import { Part } from './part.tsx';
import { Shortened } from './shortened.tsx';

const MOST_ICONS = 5;

export function padScore(score: number): string {
  return String(score).padStart(4, '0');
}

interface ScoreProps {
  readonly label: string;
  /** For a narrow box with three scores across it. */
  readonly short?: string;
  readonly score: number;
  readonly up?: boolean;
}

function Score({ label, short = label, score, up }: ScoreProps): ReactNode {
  return (
    <Part name="score" aria-current={up}>
      <dt>
        <Part name="label">
          <Shortened to={short}>{label}</Shortened>
        </Part>
      </dt>
      <dd>
        <Changing>{padScore(score)}</Changing>
      </dd>
    </Part>
  );
}

/** The top of the screen: each player's score, with the high score between. */
export function Scores(): ReactNode {
  const { labels, hud, board, rival } = useOverlay();
  const { scores, player } = hud;
  const [first = 0, second] = scores;
  return (
    <Part name="scores" className={second === undefined ? undefined : 'tca-many'}>
      <dl>
        {second === undefined ? (
          <Score label={labels.score} score={first} />
        ) : (
          <Score label={fill(labels.player, 1)} short={fill(labels.playerShort, 1)} score={first} up={player === 1} />
        )}
        {rival === undefined ? (
          <Score label={labels.highScore} short={labels.highScoreShort} score={board.entries[0]?.score ?? 0} />
        ) : (
          <Score label={labels.rival} score={rival} />
        )}
        {second !== undefined && (
          <Score label={fill(labels.player, 2)} short={fill(labels.playerShort, 2)} score={second} up={player === 2} />
        )}
      </dl>
    </Part>
  );
}

/** The foot of the screen: lives, with an icon for each spare one, and the wave. */
export function Reserves(): ReactNode {
  const { labels, game, hud } = useOverlay();
  const { lives, wave } = hud;
  const ink = game.bands?.find(({ bottom }) => bottom >= game.field.height)?.ink;
  const spares = Array.from({ length: Math.min(lives - 1, MOST_ICONS) }, (_, index) => index);
  return (
    <Part name="reserves">
      <Part name="lives">
        <span className="tca-unseen">{labels.lives} </span>
        <Changing>{lives}</Changing>
        {spares.map((index) => (
          <Icon key={index} game={game} art={game.lifeIcon} ink={ink} />
        ))}
      </Part>
      <Part name="wave">
        <Changing>{fill(labels.wave, wave)}</Changing>
      </Part>
    </Part>
  );
}
