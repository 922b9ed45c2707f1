import { Button, type Driver } from '../../../core/index.ts';
import { BARREL } from '../cannon.ts';
import { Chart, type Course, HORIZON } from './chart.ts';
import { Cover } from './cover.ts';
import { markAmbush, markShot } from './dangers.ts';
import learned from './learned.json' with { type: 'json' };
import { Lookout } from './lookout.ts';
import type { Marcher } from './rack-watch.ts';
import type { Weights } from './weights.ts';

/** With no surprise, a course is followed for this many frames before it is plotted again. */
const TRUST = 8;
const LONGEST_FLIGHT = 44;

/** Plots a course between the shots, to the place from which the most valuable invader can be hit. */
class Ace {
  readonly #weights: Weights;
  readonly #lookout = new Lookout();
  readonly #cover = new Cover();
  readonly #chart = new Chart();
  readonly #diggingCost = new Float64Array(256);
  #course: Course = { places: [], fireAt: 0 };
  #plottedOn = 0;

  constructor(weights: Weights) {
    this.#weights = weights;
  }

  readonly drive: Driver = (view) => {
    const lookout = this.#lookout;
    lookout.watch(view);
    const { cannon, surprised } = lookout;
    if (!cannon) return 0;
    const age = view.frame - this.#plottedOn;
    if (surprised || age >= TRUST || this.#course.places[age] !== cannon.x) {
      this.#course = this.#plot(view.frame, cannon.x);
      this.#plottedOn = view.frame;
    }
    const next = view.frame - this.#plottedOn + 1;
    const step = (this.#course.places[next] ?? cannon.x) - cannon.x;
    return (
      (step < 0 ? Button.left : 0) | (step > 0 ? Button.right : 0) | (next === this.#course.fireAt ? Button.fire : 0)
    );
  };

  #plot(now: number, x: number): Course {
    const { rack, falling, shields, marchesOn, launchesOn } = this.#lookout;
    const [chart, cover, weights] = [this.#chart, this.#cover, this.#weights];
    const columns = rack.foresee(HORIZON + LONGEST_FLIGHT + 2);
    const paused = Math.max(0, marchesOn - now - 1);
    chart.begin(x);
    cover.survey(shields);

    // Shots fall faster once 8 invaders are left, which may be at any moment when there are 9.
    const speed = rack.count <= 8 ? 5 : 4;
    for (const shot of falling) {
      markShot(chart, shot, now - shot.movedOn, speed, cover, weights);
      if (rack.count === 9 || rack.count === 8) markShot(chart, shot, now - shot.movedOn, 9 - speed, cover, weights);
    }
    // A shot shows three frames after its launch.
    for (let frame = Math.max(1, launchesOn - now + 3); frame <= HORIZON && rack.count > 0; frame++) {
      const sweep = rack.sweepAfter(Math.max(0, frame - 3 - paused));
      for (const column of columns) {
        markAmbush(chart, frame, rack.xIn(sweep, column), rack.yIn(sweep, column), speed, cover, weights);
      }
    }
    return this.#hunt(now, columns, paused);
  }

  #hunt(now: number, columns: readonly Marcher[], paused: number): Course {
    const { rack, ownShot, gunFreeOn } = this.#lookout;
    const { digging, diggingDepth } = this.#weights;
    const cost = this.#diggingCost;
    for (let x = 0; x + BARREL < cost.length; x++) {
      const thickness = this.#cover.thickness[x + BARREL] as number;
      cost[x] = thickness && digging + diggingDepth * thickness;
    }
    const sweepAt = (column: Marcher, frame: number): number => rack.sweepOf(column, Math.max(0, frame - paused));
    const doomed =
      ownShot && columns.find(({ x, left, right }) => ownShot.x >= x + left - 2 && ownShot.x <= x + right + 2);
    // While a shot is up, its outcome will bring a new course long before the gun is free.
    const ready = ownShot
      ? 17 + Math.max(0, Math.ceil((ownShot.y - (doomed?.y ?? 36) - 7) / 4))
      : Math.max(1, gunFreeOn - now);

    const prospects = columns.map((column) => {
      const worth = this.#worth(column, columns) - (column === doomed ? this.#weights.lowRow : 0);
      for (let frame = ready; frame < HORIZON; frame++) {
        const arrives = frame + flight(rack.yIn(sweepAt(column, frame + flight(column.y)), column));
        const [first, last] = [
          rack.xIn(sweepAt(column, arrives), column),
          rack.xIn(sweepAt(column, arrives + 2), column),
        ];
        const from = Math.max(first, last) + column.left - BARREL;
        this.#chart.offer(frame, from, Math.min(first, last) + column.right - BARREL, worth, cost);
      }
      const x = rack.xIn(sweepAt(column, HORIZON + flight(column.y)), column);
      return { x, worth: worth - (cost[x] ?? 0) };
    });

    return this.#chart.plot((x) => {
      let most = -1000;
      for (const prospect of prospects) most = Math.max(most, prospect.worth - Math.abs(prospect.x - x) - 10);
      return most;
    });
  }

  #worth({ x, y }: Marcher, columns: readonly Marcher[]): number {
    const { lowRow, urgency, leadingColumn, trailingColumn, leftFirst } = this.#weights;
    const { heading } = this.#lookout.rack;
    const outermost = (side: number): boolean => columns.every((other) => side * (other.x - x) <= 0);
    const closeness = Math.max(0, y - 144) / 48;
    return (
      (lowRow * y) / 16 +
      urgency * closeness * closeness +
      (outermost(heading) ? leadingColumn : 0) +
      (outermost(-heading) ? trailingColumn : 0) -
      (leftFirst * x) / 224
    );
  }
}

/** Frames for a shot to reach an invader at this height. */
function flight(y: number): number {
  return Math.max(1, Math.ceil((205 - y) / 4));
}

export function createAce(weights: Weights = learned): Driver {
  return new Ace(weights).drive;
}
