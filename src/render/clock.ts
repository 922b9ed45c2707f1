import type { Buttons } from '../core/buttons.ts';
import type { View } from '../core/view.ts';
import type { CabinetActor } from '../machines/cabinet-machine.ts';
import { FRAME_MS } from '../machines/frame-clock.ts';

/** So many frames have passed. A test's clock may hold buttons in each of them, and do without a picture. */
export type OnFrames = (count: number, test?: { hands(): Buttons; readonly unseen: boolean }) => void;

/** What a test's clock may ask of the `<Arcade>` that it drives. */
export interface Driven {
  readonly actor: CabinetActor;
  readonly session: View;
  draw(): void;
}

/** Says when frames pass. */
export interface Clock {
  /** Calls back until the function that it returns is called. */
  run(onFrames: OnFrames, arcade: Driven): () => void;
}

/** A longer gap is a stall or a hidden tab. Catching up would cost the player lives that they never saw. */
const STALL_MS = 250;
/** A frame may be taken this much early, so that a little jitter does not move it to the next refresh. */
const SLACK = 0.25;
/** So much is forgiven on each frame. It locks the game to a display that is within 0.3% of a multiple of 60 Hz. */
const DRIFT = 0.003;

/** Turns the times of a display's refreshes, at any rate, into 60 frames a second. */
export function createPacer(): (now: number) => number {
  let last = Number.NEGATIVE_INFINITY;
  let owed = 0;
  return (now) => {
    owed = now - last > STALL_MS ? 1 : owed + (now - last) / FRAME_MS;
    last = now;
    const frames = Math.floor(owed + SLACK);
    owed -= frames;
    if (frames > 0 && Math.abs(owed) < SLACK / 2) owed -= Math.max(-DRIFT, Math.min(DRIFT, owed));
    return frames;
  };
}

export const displayClock: Clock = {
  run(onFrames) {
    const pace = createPacer();
    const refresh = (now: number): void => {
      request = requestAnimationFrame(refresh);
      const frames = pace(now);
      if (frames > 0) onFrames(frames);
    };
    let request = requestAnimationFrame(refresh);
    return () => cancelAnimationFrame(request);
  },
};
