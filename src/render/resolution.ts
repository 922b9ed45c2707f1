const WINDOW = 90;
/** Frames a picture. Above this, the display is showing fewer than 45 a second. */
const TOO_SLOW = 4 / 3;
const STEP = 0.75;
const MOST_STEPS = 4;
/** Windows at full pace before it tries a step back up: 15 seconds, and twice as long each time. */
const FIRST_PATIENCE = 10;

/** Steps the resolution down while the device cannot draw every frame. The game's speed is never touched. */
export class Resolution {
  /** What to multiply the resolution by. */
  scale = 1;
  #steps = 0;
  #frames = 0;
  #pictures = 0;
  #paceAtFirst = 0;
  #settled = false;
  #smooth = 0;
  #patience = FIRST_PATIENCE;

  /** A picture has been drawn, so many frames after the last. */
  note(frames: number): void {
    this.#frames += frames;
    this.#pictures++;
    if (this.#settled || this.#frames < WINDOW) return;
    const pace = this.#frames / this.#pictures;
    this.#frames = this.#pictures = 0;
    if (pace > TOO_SLOW) this.#stepDown(pace);
    // It may only have been a busy moment, such as the page loading.
    else if (this.#steps > 0 && ++this.#smooth === this.#patience) {
      this.#steps--;
      this.#smooth = 0;
      this.#patience *= 2;
    }
    this.scale = STEP ** this.#steps;
  }

  #stepDown(pace: number): void {
    this.#smooth = 0;
    if (this.#steps === 0) this.#paceAtFirst = pace;
    this.#settled = this.#steps === MOST_STEPS;
    if (!this.#settled) this.#steps++;
    // Fewer pixels did not help, as on a phone that saves power by showing 30 frames a second. Have them back.
    else if (pace > 0.9 * this.#paceAtFirst) this.#steps = 0;
  }
}
