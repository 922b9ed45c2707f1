import type { ReactNode } from 'react';
import type { Deck, Switches } from './use-deck.ts';

interface TransportProps {
  readonly deck: Deck;
  /** The keyboard is about to play. */
  onKeyboard(): void;
}

/** Play, pause, step and rewind. */
export function Transport({ deck, onKeyboard }: TransportProps): ReactNode {
  const { take, playing, keyboard, set, cue, step } = deck;
  const { frame } = take.scene;

  const flip = (name: keyof Switches, on: boolean): void => {
    set({ [name]: on });
    if (name === 'keyboard' && on) onKeyboard();
  };
  const toggle = (name: keyof Switches, label: string): ReactNode => (
    <label>
      <input type="checkbox" checked={deck[name]} onChange={({ target }) => flip(name, target.checked)} />
      {label}
    </label>
  );
  const playOrPause = (): void => {
    if (take.over) take.seek(0);
    if (keyboard && !playing) onKeyboard();
    set({ playing: !playing });
  };

  return (
    <div className="wb-transport">
      <button type="button" className="wb-play" onClick={playOrPause}>
        {playing ? 'Pause' : 'Play'}
      </button>
      <button type="button" aria-label="Back 1 frame" onClick={() => cue(() => take.seek(frame - 1))}>
        −1
      </button>
      <button type="button" aria-label="Forward 1 frame" onClick={step}>
        +1
      </button>
      <button type="button" className="wb-next" onClick={() => cue(() => take.toNextState())}>
        Next state
      </button>
      <button type="button" onClick={() => cue(() => take.toNextHit())}>
        Before next hit
      </button>
      <label className="wb-tape">
        <input
          type="range"
          aria-label="Frame"
          max={take.tape.length}
          value={frame}
          onChange={({ target }) => cue(() => take.seek(target.valueAsNumber))}
        />
        <span>{frame}</span>
      </label>
      {toggle('slow', 'Slow')}
      {toggle('boxes', 'Hit boxes')}
      {toggle('keyboard', 'Keyboard plays')}
    </div>
  );
}
