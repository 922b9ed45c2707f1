import type { Buttons } from '../core/buttons.ts';

/** The cabinet's buttons. Keys press them at any time, and the game reads them once a frame. */
export class Panel {
  /** What each key holds down. Two may hold the same button. */
  readonly #holders = new Map<string, Buttons>();
  #held: Buttons = 0;
  /** Presses that no frame has seen yet. */
  #fresh: Buttons = 0;
  #lastRead: Buttons = 0;

  hold(holder: string, buttons: Buttons): void {
    if (buttons) this.#holders.set(holder, buttons);
    else this.#holders.delete(holder);
    const before = this.#held;
    this.#held = 0;
    for (const held of this.#holders.values()) this.#held |= held;
    this.#fresh |= this.#held & ~before;
  }

  releaseAll(): void {
    this.#holders.clear();
    this.#held = this.#fresh = 0;
  }

  /** A tap between two frames counts. So does a release and a new press: it reads as up for one frame, then down. */
  read(): Buttons {
    const pressedAgain = this.#fresh & this.#lastRead;
    this.#lastRead = (this.#held | this.#fresh) & ~pressedAgain;
    this.#fresh = pressedAgain;
    return this.#lastRead;
  }
}
