import { Button, type Buttons } from '../core/buttons.ts';

/** A quarter of a second. */
const FIRST_REPEAT = 15;

/** The cabinet's buttons. Keys, fingers and pads press them at any time, and the game reads them once a frame. */
export class HeldButtons {
  /** What each key, finger or pad holds down. Two may hold the same button. */
  readonly #holders = new Map<string, Buttons>();
  #held: Buttons = 0;
  /** Presses that no frame has seen yet. */
  #fresh: Buttons = 0;
  #lastRead: Buttons = 0;
  #fireHeldFor = 0;
  /** Hears who has pressed a button: a key by its code, `gamepad`, or `finger` and a number. */
  onPress: ((holder: string) => void) | undefined;

  hold(holder: string, buttons: Buttons): void {
    if (buttons) this.#holders.set(holder, buttons);
    else this.#holders.delete(holder);
    const before = this.#held;
    this.#held = 0;
    for (const held of this.#holders.values()) this.#held |= held;
    this.#fresh |= this.#held & ~before;
    if (this.#held & ~before) this.onPress?.(holder);
  }

  /** Forgets taps that no frame has seen, such as those made in a menu. What is still held stays so. */
  dropTaps(): void {
    this.#fresh = 0;
  }

  releaseAll(): void {
    this.#holders.clear();
    this.#held = this.#fresh = 0;
  }

  /**
   * A tap between two frames counts. So does a release and a new press: it reads as up for one frame, then down.
   * With `repeatEvery`, a held Fire is pressed anew in the same way, so the rules see only what a quick thumb could do.
   * Those in `once` read as down for only one frame of each press.
   */
  read(repeatEvery?: number, once: Buttons = 0): Buttons {
    this.#fireHeldFor = this.#held & ~this.#fresh & Button.fire ? this.#fireHeldFor + 1 : 0;
    const untilRepeat = FIRST_REPEAT - 1 - this.#fireHeldFor;
    const lifted = repeatEvery && untilRepeat <= 0 && untilRepeat % repeatEvery === 0 ? Button.fire : 0;
    const pressedAgain = this.#fresh & this.#lastRead;
    this.#lastRead = ((this.#held & ~once) | this.#fresh) & ~pressedAgain & ~lifted;
    this.#fresh = pressedAgain;
    return this.#lastRead;
  }
}
