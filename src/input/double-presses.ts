import { type CabinetActor, screenOf } from '../machines/cabinet-machine.ts';
import { FRAME_MS } from '../machines/frame-clock.ts';
import { listen } from './listen.ts';

/** From the end of one press to the start of its double. */
const DOUBLE_MS = 300;
/** How far apart the two may land, in CSS pixels. */
const MOUSE_SLIP = 5;
const FINGER_SLIP = 24;

interface Press {
  /** A key's code, a pad's button, or a kind of pointer. */
  readonly by: string;
  readonly x: number;
  readonly y: number;
  /** The screen that it was made on, and whose initials were on it. */
  readonly place: string;
  time: number;
  frame: number;
}

/** One gesture does one thing: the second half of a double tap, click or Enter must not land on the screen that the first brought. */
export class DoublePresses {
  /** How many have passed. The frame loop counts them. */
  frames = 0;
  readonly #actor: CabinetActor;
  #last: Press | undefined;

  constructor(actor: CabinetActor) {
    this.#actor = actor;
  }

  /** Notes a press, unless it is such a second half. */
  isSecondHalf(by: string, time: number, x = 0, y = 0): boolean {
    const { frames } = this;
    const snapshot = this.#actor.getSnapshot();
    const place = `${screenOf(snapshot)} ${snapshot.context.signers[0]}`;
    const last = this.#last;
    if (last?.by === by && last.place !== place) {
      // A test's clock may have let minutes of play pass in no time.
      const soon = Math.max(time - last.time, (frames - last.frame) * FRAME_MS) < DOUBLE_MS;
      if (soon && Math.hypot(x - last.x, y - last.y) <= (by === 'mouse' ? MOUSE_SLIP : FINGER_SLIP)) return true;
    }
    this.#last = { by, x, y, place, time, frame: frames };
    return false;
  }

  /** Swallows the second half of double clicks and taps. Those that a script makes are left alone. */
  connect(root: HTMLElement): () => void {
    let second = false;
    const swallow = (event: UIEvent): void => {
      // A click with no detail comes from a key, a pad or a script.
      if (!second || (event.type === 'click' && event.detail === 0)) return;
      if (event.cancelable) event.preventDefault();
      event.stopPropagation();
    };
    return listen(
      root,
      {
        pointerdown: ({ isTrusted, pointerType, timeStamp, clientX, clientY }) => {
          second = isTrusted && this.isSecondHalf(pointerType, timeStamp, clientX, clientY);
        },
        pointerup: ({ timeStamp }) => {
          if (this.#last && !second) Object.assign(this.#last, { time: timeStamp, frame: this.frames });
        },
        mousedown: swallow,
        touchend: swallow,
        click: swallow,
      },
      { capture: true },
    );
  }
}
