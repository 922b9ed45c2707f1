interface Timer {
  readonly due: number;
  readonly ring: () => void;
}

/** A clock for XState that counts frames, so that a machine's delays pass only while its game runs. */
export class FrameClock {
  #frame = 0;
  #timers: Timer[] = [];

  setTimeout(ring: () => void, frames: number): Timer {
    const timer = { due: this.#frame + frames, ring };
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

  /** Rings the timers that are due, and says whether there were any. */
  endFrame(): boolean {
    let rang = false;
    for (const timer of this.#timers) {
      // An earlier ring may have cleared it.
      if (timer.due > this.#frame || !this.#timers.includes(timer)) continue;
      this.clearTimeout(timer);
      timer.ring();
      rang = true;
    }
    return rang;
  }
}
