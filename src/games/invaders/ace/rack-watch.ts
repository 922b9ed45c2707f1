import type { FlyerView } from '../../../core/index.ts';

/** The lit columns of each size of invader, within its cell. */
const BOXES: Readonly<Record<string, readonly [number, number]>> = { small: [4, 11], medium: [3, 13], large: [2, 13] };
const LEFT_EDGE = 9;
const RIGHT_EDGE = 213;

/** An invader, as it will stand when the ripple that is under way has passed. */
export interface Marcher {
  readonly id: number;
  /** Its place in the ripple. */
  readonly order: number;
  readonly x: number;
  readonly y: number;
  readonly left: number;
  readonly right: number;
}

/** Watches the rack ripple, and foresees where its invaders will be. */
export class RackWatch {
  /** In the order of the ripple. */
  #seen: FlyerView[] = [];
  /** The last move that was seen, and the invader that made it. */
  #dx = 2;
  #dy = 0;
  #mover: FlyerView | undefined;
  /** The place in the ripple of the next to move. */
  #next = 0;
  /** How far the rack will have gone, sweep by sweep, after this one. */
  readonly #across: number[] = [];
  readonly #down: number[] = [];

  get count(): number {
    return this.#seen.length;
  }

  get heading(): number {
    return Math.sign(this.#dx);
  }

  watch(invaders: FlyerView[]): void {
    invaders.sort(byRipple);
    for (let now = 0, before = 0; now < invaders.length; now++) {
      const invader = invaders[now] as FlyerView;
      while (before < this.#seen.length && this.#seen[before]?.id !== invader.id) before++;
      const was = this.#seen[before];
      if (!was) this.#mover = undefined;
      else if (was.x !== invader.x) {
        this.#dx = invader.x - was.x;
        this.#dy = invader.y - was.y;
        this.#mover = invader;
      }
    }
    this.#seen = invaders;
  }

  /** Looks ahead by so many frames of marching, and returns the lowest invader of each column. */
  foresee(frames: number): Marcher[] {
    const mover = this.#mover;
    const waiting = mover
      ? this.#seen.findIndex((invader) => invader.id !== mover.id && byRipple(invader, mover) > 0)
      : -1;
    this.#next = waiting < 0 ? this.count : waiting;
    const marchers = this.#seen.map(({ id, x, y, size }, order): Marcher => {
      const [left, right] = BOXES[String(size)] ?? [4, 11];
      const due = order >= this.#next ? 1 : 0;
      return { id, order, x: x + due * this.#dx, y: y + due * this.#dy, left, right };
    });
    this.#march(marchers, Math.ceil(frames / Math.max(this.count, 1)) + 1);
    const columns = new Map<number, Marcher>();
    for (const marcher of marchers) if (!columns.has(marcher.x)) columns.set(marcher.x, marcher);
    return [...columns.values()];
  }

  /** The sweep that is under way after so many frames of marching: 0 is this one. */
  sweepAfter(frames: number): number {
    return Math.max(0, Math.floor((this.#next + frames - 1) / this.count));
  }

  /** The last sweep to have moved this invader by then. It is -1 if this sweep has yet to. */
  sweepOf({ order }: Marcher, frames: number): number {
    return Math.floor((this.#next + frames - 1 - order) / this.count);
  }

  xIn(sweep: number, { x }: Marcher): number {
    return x + (this.#across[sweep] ?? -this.#dx);
  }

  yIn(sweep: number, { y }: Marcher): number {
    return y + (this.#down[sweep] ?? -this.#dy);
  }

  #march(marchers: readonly Marcher[], sweeps: number): void {
    const left = Math.min(...marchers.map(({ x, left }) => x + left));
    const right = Math.max(...marchers.map(({ x, right }) => x + right));
    for (let sweep = 0, across = 0, down = 0, step = this.#dx; sweep <= sweeps; sweep++, across += step) {
      this.#across[sweep] = across;
      this.#down[sweep] = down;
      if (step > 0 ? right + across < RIGHT_EDGE : left + across > LEFT_EDGE) continue;
      // The last invader runs right faster than left.
      step = step > 0 ? -2 : this.count === 1 ? 3 : 2;
      down += 8;
    }
  }
}

function byRipple(one: FlyerView, other: FlyerView): number {
  return other.y - one.y || one.x - other.x;
}
