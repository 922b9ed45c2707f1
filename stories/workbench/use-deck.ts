import { useEffect, useReducer, useState } from 'react';
import type { SessionOptions } from '../../src/engine.ts';
import { HeldButtons } from '../../src/input/held-buttons.ts';
import { createPacer } from '../../src/render/clock.ts';
import { Take } from './take.ts';

export interface Switches {
  readonly playing: boolean;
  readonly slow: boolean;
  readonly keyboard: boolean;
  readonly boxes: boolean;
}

/** What plays a take, as a tape deck does. */
export interface Deck extends Switches {
  readonly take: Take;
  /** The buttons that the keyboard holds. */
  readonly buttons: HeldButtons;
  set(switches: Partial<Switches>): void;
  /** Pauses, and moves the take. */
  cue(move: () => void): void;
  step(): void;
}

const SLOWDOWN = 5;

function beforeFirstHit(options: SessionOptions): Take {
  const take = new Take(options);
  take.toNextHit();
  return take;
}

/** Unlike `<Arcade>`, whatever uses this renders on every frame. */
export function useDeck(options: SessionOptions): Deck {
  const [take] = useState(() => beforeFirstHit(options));
  const [buttons] = useState(() => new HeldButtons());
  const [switches, set] = useReducer((old: Switches, change: Partial<Switches>) => ({ ...old, ...change }), {
    playing: false,
    slow: false,
    keyboard: false,
    boxes: true,
  });
  const { playing, slow, keyboard } = switches;

  useEffect(() => {
    if (!playing) return;
    const pace = createPacer();
    let ticks = 0;
    let request = requestAnimationFrame(function refresh(now) {
      request = requestAnimationFrame(refresh);
      for (let left = pace(now); left > 0; left--) {
        if (slow && ++ticks % SLOWDOWN > 0) continue;
        take.step(keyboard ? buttons.read() : undefined);
        set(take.over ? { playing: false } : {});
      }
    });
    return () => cancelAnimationFrame(request);
  }, [take, buttons, playing, slow, keyboard]);

  const cue = (move: () => void): void => {
    move();
    set({ playing: false });
  };
  return {
    ...switches,
    take,
    buttons,
    set,
    cue,
    step: () => cue(() => take.step(keyboard ? buttons.read() : undefined)),
  };
}
