import type { FlyerView, Point } from '../../../core/index.ts';
import { HEIGHT, WIDTH } from '../space.ts';

/** Something on the field, by its centre, with the velocity that it was seen to have. */
export interface Blip extends Point {
  readonly id: number;
  readonly kind: string;
  readonly size: unknown;
  readonly dx: number;
  readonly dy: number;
  /** Frames for which it has been seen. Until the second, its velocity is not known. */
  readonly age: number;
}

/** Follows each flyer from frame to frame. */
export class Radar {
  #blips = new Map<number, Blip>();

  sweep(flyers: readonly FlyerView[]): Blip[] {
    const blips = new Map<number, Blip>();
    for (const { id, kind, size, width, height, ...corner } of flyers) {
      const x = corner.x + width / 2;
      const y = corner.y + height / 2;
      const was = this.#blips.get(id);
      const [dx, dy] = was ? [across(x - was.x, WIDTH), across(y - was.y, HEIGHT)] : [0, 0];
      blips.set(id, { id, kind, size, x, y, dx, dy, age: was ? was.age + 1 : 0 });
    }
    this.#blips = blips;
    return [...blips.values()];
  }
}

/** The short way round. */
export function across(distance: number, size: number): number {
  return distance - size * Math.round(distance / size);
}

export type Mover = Pick<Blip, 'x' | 'y' | 'dx' | 'dy'>;

/** In how many frames two things will come within `reach`, or Infinity if not within `limit`. */
export function framesToMeet(one: Mover, other: Mover, reach: number, limit: number): number {
  const dx = other.dx - one.dx;
  const dy = other.dy - one.dy;
  // Of the ways round the field, the one that is shortest halfway through.
  const x = across(other.x - one.x + (dx * limit) / 2, WIDTH) - (dx * limit) / 2;
  const y = across(other.y - one.y + (dy * limit) / 2, HEIGHT) - (dy * limit) / 2;
  const speedSquared = dx * dx + dy * dy;
  const nearest = -(x * dx + y * dy) / speedSquared;
  const spare = nearest * nearest - (x * x + y * y - reach * reach) / speedSquared;
  if (!(spare >= 0)) return Number.POSITIVE_INFINITY;
  // Only whole frames count, and a graze may fall between two.
  const frames = Math.max(1, Math.ceil(nearest - Math.sqrt(spare)));
  return frames <= Math.min(limit, nearest + Math.sqrt(spare)) ? frames : Number.POSITIVE_INFINITY;
}
