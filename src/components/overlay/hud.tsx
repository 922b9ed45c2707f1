import type { ReactNode } from 'react';
import type { Ink } from '../../core/body.ts';
import { isForTwo } from '../../core/view.ts';
import { type OverlayCabinet, useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { fill } from './labels.ts';
import { Part } from './part.tsx';
import { Shortened } from './shortened.tsx';

export function padScore(score: number): string {
  return String(score).padStart(4, '0');
}

/** At so many seconds the clock turns red. */
const HURRY = 10;

interface ScoreProps {
  readonly label: string;
  /** For a narrow box with three scores across it. */
  readonly short?: string;
  readonly value: string;
  readonly up?: boolean;
  readonly ink?: Ink | undefined;
}

function Score({ label, short = label, value, up, ink }: ScoreProps): ReactNode {
  return (
    <Part name="score" aria-current={up}>
      <dt>
        <Part name="label">
          <Shortened to={short}>{label}</Shortened>
        </Part>
      </dt>
      <dd data-ink={ink}>
        <Changing>{value}</Changing>
      </dd>
    </Part>
  );
}

/** The top of the screen, in up to three columns: each player's score, and whatever else matters most. */
export function Scores(): ReactNode {
  const cabinet = useOverlay();
  const { labels, hud } = cabinet;
  const [first, second] = hud.scores.map((score, index): ScoreProps => {
    const [label, short] = [fill(labels.player, index + 1), fill(labels.playerShort, index + 1)];
    const value = padScore(score);
    return isForTwo(hud) ? { label, short, value, up: hud.player === index + 1 } : { label: labels.score, value };
  });
  const columns = [first, ...othersOf(cabinet).slice(second ? -1 : -2), second].filter((column) => !!column);
  return (
    <Part name="scores" className={columns.length > 2 ? 'tca-many' : undefined}>
      <dl>
        {columns.map((column, index) => (
          <Score key={index} {...column} />
        ))}
      </dl>
    </Part>
  );
}

/** From the least to the most important. */
function othersOf({ labels, hud: { secondsLeft }, board, goal, rival }: OverlayCabinet): ScoreProps[] {
  const others: ScoreProps[] = [];
  if (rival === undefined) {
    others.push({
      label: labels.highScore,
      short: labels.highScoreShort,
      value: padScore(board.entries[0]?.score ?? 0),
    });
  }
  if (goal) others.push({ label: labels.goal, value: padScore(goal) });
  if (rival !== undefined) others.push({ label: labels.rival, value: padScore(rival) });
  if (secondsLeft !== undefined) {
    const value = `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, '0')}`;
    others.push({ label: labels.time, value, ink: secondsLeft <= HURRY ? 2 : 4 });
  }
  return others;
}
