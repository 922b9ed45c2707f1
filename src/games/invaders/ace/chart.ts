import { LEFTMOST, RIGHTMOST } from '../cannon.ts';

/** Frames that the ace looks ahead. */
export const HORIZON = 56;
const STRIDE = 256;
const NEVER = -1e9;

/** Where to be on each of the next frames, and on which of them to fire, if any. */
export interface Course {
  readonly places: readonly number[];
  readonly fireAt: number;
}

/**
 * A chart of the next second: for each frame and each place of the cannon, the risk of being there and the reward for
 * firing from there. The best course through it is found backwards from the end.
 */
export class Chart {
  readonly #risk = new Float64Array((HORIZON + 1) * STRIDE);
  readonly #reward = new Float64Array((HORIZON + 1) * STRIDE);
  /** The best that can be had from each cell on: with the shot spent, and with it still to fire. */
  readonly #spent = new Float64Array((HORIZON + 1) * STRIDE).fill(NEVER);
  readonly #armed = new Float64Array((HORIZON + 1) * STRIDE).fill(NEVER);
  #x = 0;

  /** Starts a new chart for a cannon at x. Only the cells that it can reach in time are touched. */
  begin(x: number): void {
    this.#x = x;
    for (let frame = 1; frame <= HORIZON; frame++) {
      const row = frame * STRIDE;
      this.#risk.fill(0, row + this.#low(frame), row + this.#high(frame) + 1);
      this.#reward.fill(NEVER, row + this.#low(frame), row + this.#high(frame) + 1);
    }
  }

  addRisk(frame: number, from: number, to: number, risk: number): void {
    const last = frame * STRIDE + Math.min(to, this.#high(frame));
    for (let cell = frame * STRIDE + Math.max(from, this.#low(frame)); cell <= last; cell++) {
      this.#risk[cell] = (this.#risk[cell] as number) + risk;
    }
  }

  /** `cost` is what firing from each place takes off the reward. */
  offer(frame: number, from: number, to: number, reward: number, cost: Float64Array): void {
    for (let x = Math.max(from, this.#low(frame)), last = Math.min(to, this.#high(frame)); x <= last; x++) {
      const cell = frame * STRIDE + x;
      this.#reward[cell] = Math.max(this.#reward[cell] as number, reward - (cost[x] as number));
    }
  }

  /** Each frame before the shot costs 1. `beyond` is the worth of ending at a place with the shot still to fire. */
  plot(beyond: (x: number) => number): Course {
    const [risk, reward, spent, armed] = [this.#risk, this.#reward, this.#spent, this.#armed];
    for (let x = this.#low(HORIZON); x <= this.#high(HORIZON); x++) {
      const cell = HORIZON * STRIDE + x;
      spent[cell] = -(risk[cell] as number);
      armed[cell] = beyond(x) - (risk[cell] as number);
    }
    for (let frame = HORIZON - 1; frame >= 1; frame--) {
      for (
        let cell = frame * STRIDE + this.#low(frame), last = frame * STRIDE + this.#high(frame);
        cell <= last;
        cell++
      ) {
        const safest = best(spent, cell + STRIDE);
        const firing = (reward[cell] as number) + safest;
        const waiting = best(armed, cell + STRIDE) - 1;
        spent[cell] = safest - (risk[cell] as number);
        armed[cell] = Math.max(firing, waiting) - (risk[cell] as number);
      }
    }
    return this.#follow();
  }

  #follow(): Course {
    const places = [this.#x];
    let fireAt = 0;
    for (let frame = 1, x = this.#x; frame < HORIZON; frame++) {
      const values = fireAt ? this.#spent : this.#armed;
      const cell = frame * STRIDE + x;
      const most = best(values, cell);
      if (values[cell] !== most) x += values[cell - 1] === most ? -1 : 1;
      places.push(x);
      const here = frame * STRIDE + x;
      const firing = (this.#reward[here] as number) + best(this.#spent, here + STRIDE);
      if (!fireAt && firing > best(this.#armed, here + STRIDE) - 1) fireAt = frame;
    }
    return { places, fireAt };
  }

  #low(frame: number): number {
    return Math.max(LEFTMOST, this.#x - frame);
  }

  #high(frame: number): number {
    return Math.min(RIGHTMOST, this.#x + frame);
  }
}

function best(values: Float64Array, cell: number): number {
  return Math.max(values[cell - 1] as number, values[cell] as number, values[cell + 1] as number);
}
