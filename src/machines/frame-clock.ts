export const FRAME_MS = 1000 / 60;

interface Timer {
  /** The frame at whose end it rings. */
  readonly due: number;
  readonly ring: () => void;
}

/** A clock for XState on which time passes a frame at a time, so that no delay runs out while its game stands still. */
export class FrameClock {
  #frame = 0;
  #timers: Timer[] = [];

  setTimeout(ring: () => void, ms: number): Timer {
    // Rounded, since a whole number of frames in milliseconds does not divide back exactly.
    const timer = { due: this.#frame + Math.round(ms / FRAME_MS), ring };
    this.#timers.push(timer);
    return timer;
  }

  clearTimeout(timer: Timer): void {
    this.#timers = this.#timers.filter((other) => other !== timer);
  }

  /** A delay that is set from now on counts from the new frame. */
  beginFrame(): void {
    this.#frame++;
  }

  /** Rings the timers that are due. */
  endFrame(): void {
    for (const timer of this.#timers) {
      // An earlier ring may have cleared it.
      if (timer.due > this.#frame || !this.#timers.includes(timer)) continue;
      this.clearTimeout(timer);
      timer.ring();
    }
  }

  /** Goes back in time, so that the next so many frames do not count towards the delays that are running already. */
  rewind(frames: number): void {
    this.#frame -= frames;
  }
}
