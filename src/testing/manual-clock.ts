import type { Clock, OnFrames } from '../browser/clock.ts';
import type { Buttons } from '../core/buttons.ts';
import { wholeNumber } from '../core/refusal.ts';

export interface ManualClock extends Clock {
  /** Lets frames pass at once, for every `<Arcade>` that has this clock and is not paused, with buttons held. */
  advance(frames?: number, hands?: Buttons | (() => Buttons)): void;
}

/**
 * A clock that moves only when it is told to.
 *
 * @example
 * const clock = createManualClock();
 * render(<Arcade game="invaders" clock={clock} />);
 * await screen.findByRole('button', { name: /play/i });
 * act(() => clock.advance(600));
 */
export function createManualClock(): ManualClock {
  const listeners = new Set<OnFrames>();
  return {
    run(onFrames) {
      listeners.add(onFrames);
      return () => listeners.delete(onFrames);
    },
    advance(frames = 1, hands = 0) {
      wholeNumber('frames', 0, 1e9, frames);
      for (const listener of [...listeners]) listener(frames, typeof hands === 'function' ? hands : () => hands);
    },
  };
}
