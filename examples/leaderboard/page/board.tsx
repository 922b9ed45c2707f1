import type { Line } from '../campaign.ts';

export interface Choice {
  readonly to: 'watch' | 'race';
  readonly line: Line;
}

interface Props {
  readonly lines: readonly Line[] | undefined;
  /** The number of the visitor's own line. */
  readonly mine: number | undefined;
  readonly offline: boolean;
  onChoose(choice: Choice): void;
}

export function Board({ lines, mine, offline, onChoose }: Props) {
  return (
    <section className="board" aria-labelledby="board">
      <header>
        <h2 id="board">Today’s top ten</h2>
        <p>A new round at midnight, UTC</p>
      </header>
      {offline && <p role="alert">The board cannot be reached. We will keep trying.</p>}
      {lines?.length === 0 && <p>Nobody has played yet. First place is yours for the taking.</p>}
      <ol>
        {lines?.map((line) => (
          <li key={line.number} aria-current={line.number === mine}>
            <bdi>{line.name}</bdi>
            <b>{line.score}</b>
            <button type="button" aria-label={`Watch ${line.name}`} onClick={() => onChoose({ to: 'watch', line })}>
              Watch
            </button>
            <button type="button" aria-label={`Race ${line.name}`} onClick={() => onChoose({ to: 'race', line })}>
              Race
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
