import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Game } from '../../src/engine.ts';
import { audition, peaksOf } from './audition.ts';
import './gallery.css';

const SLICES = 48;

function Waveform({ game, name }: { readonly game: Game; readonly name: string }): ReactNode {
  const [peaks, setPeaks] = useState<readonly number[]>([]);
  useEffect(() => void peaksOf(game, name, SLICES).then(setPeaks), [game, name]);
  const loudest = Math.max(0, ...peaks);
  return (
    <svg viewBox={`-0.5 -1 ${SLICES} 2`} preserveAspectRatio="none" aria-hidden="true">
      {loudest > 0 && <path d={peaks.map((peak, x) => `M${x} ${-peak / loudest}V${peak / loudest}`).join('')} />}
    </svg>
  );
}

/** A button for each of a game's sounds. */
export function SoundBoard({ game }: { readonly game: Game }): ReactNode {
  const context = useRef<AudioContext>(undefined);
  useEffect(
    () => () => {
      void context.current?.close();
      context.current = undefined;
    },
    [],
  );
  const play = (name: string): void => {
    context.current ??= new AudioContext();
    audition(context.current, game, name);
  };

  return (
    <div className="gallery">
      <h2>{game.title}</h2>
      <p>
        Press one to hear it. There are no recordings: each is synthesized from a few lines of the game’s definition.
      </p>
      <div className="sounds">
        {Object.entries(game.sounds ?? {}).map(([name, { voices, frames }]) => (
          <button key={name} type="button" className="card" onClick={() => play(name)}>
            <b>{name}</b>
            <Waveform game={game} name={name} />
            <span>
              {[...new Set(voices.map(({ wave }) => wave))].join(' + ')} · {frames ? `${frames} frames` : 'while cued'}
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
