const WINDOW = 90;
/** Frames a picture. Above this, the display is showing fewer than 45 a second. */
const TOO_SLOW = 4 / 3;
const STEP = 0.75;
const MOST_STEPS = 4;
/** Windows at full pace before it tries a step back up: 15 seconds, and twice as long after each try that fails. */
const FIRST_PATIENCE = 10;

/** Steps the resolution down while the device cannot draw every frame. The game's speed is never touched. */
export class Resolution {
  /** What to multiply the resolution by. */
  scale = 1;
  #steps = 0;
  #frames = 0;
  #pictures = 0;
  /** Pictures that came exactly two frames after the last. */
  #halfRate = 0;
  #wasSlow = false;
  #paceAtFirst = 0;
  /** Whether fewer pixels have been found not to help. It lasts until the device next keeps up. */
  #hopeless = false;
  #smooth = 0;
  #patience = FIRST_PATIENCE;
  #steppedUp = false;

  /** A picture has been drawn, so many frames after the last. */
  note(frames: number): void {
    this.#frames += frames;
    this.#pictures++;
    if (frames === 2) this.#halfRate++;
    if (this.#frames < WINDOW) return;
    const pace = this.#frames / this.#pictures;
    // iOS holds a page to an even 30 a second in Low Power Mode, and in a frame that has not been touched.
    const capped = this.#halfRate >= 0.75 * this.#pictures;
    this.#frames = this.#pictures = this.#halfRate = 0;
    const slow = pace > TOO_SLOW && !capped;
    if (!slow) this.#stepUpInTime();
    // One window between 30 and 60 a second may only be that cap coming or going.
    else if (pace > 2 || this.#wasSlow) this.#stepDown(pace);
    this.#wasSlow = slow;
    this.scale = STEP ** this.#steps;
  }

  #stepDown(pace: number): void {
    if (this.#steppedUp) this.#patience *= 2;
    this.#steppedUp = false;
    this.#smooth = 0;
    if (this.#hopeless) return;
    if (this.#steps === 0) this.#paceAtFirst = pace;
    if (this.#steps < MOST_STEPS) this.#steps++;
    // Something else is slow, such as the host's own scripts, so the pixels may as well come back.
    else if (pace > 0.9 * this.#paceAtFirst) {
      this.#hopeless = true;
      this.#steps = 0;
    }
  }

  /** It may only have been a busy moment, such as the page loading. */
  #stepUpInTime(): void {
    this.#hopeless = false;
    if (this.#steps === 0 || ++this.#smooth < this.#patience) return;
    this.#steps--;
    this.#smooth = 0;
    this.#steppedUp = true;
  }
}
