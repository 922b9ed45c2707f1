import type { Flyer } from './flyer.ts';

/**
 * The flyers of one kind, in order of arrival. Flyers may come and go while someone walks the list, so the list is
 * rebuilt only when it is next read. Many comings and goings then cost one rebuild.
 */
export class Roster<F extends Flyer = Flyer> {
  #flyers: F[] = [];
  /** Whether some have left since the list was built. */
  #stale = false;
  /** Those that came while it was stale. One that left and came back is here, and its place in the list is void. */
  readonly #arrivals = new Set<F>();
  /** How many at the head of the list are known to have left. */
  #gone = 0;

  get flyers(): readonly F[] {
    if (this.#stale) this.#rebuild();
    return this.#flyers;
  }

  /** It needs no rebuild until the whole list has left, so removing the oldest again and again takes linear time. */
  get oldest(): F | undefined {
    for (; this.#gone < this.#flyers.length; this.#gone++) {
      const flyer = this.#flyers[this.#gone] as F;
      if (this.#holdsItsPlace(flyer)) return flyer;
    }
    return this.flyers[0];
  }

  add(flyer: F): void {
    if (this.#stale) this.#arrivals.add(flyer);
    else this.#flyers.push(flyer);
    flyer.alive = true;
  }

  remove(flyer: F): void {
    flyer.alive = false;
    this.#arrivals.delete(flyer);
    this.#stale = true;
  }

  #holdsItsPlace(flyer: F): boolean {
    return flyer.alive && !this.#arrivals.has(flyer);
  }

  #rebuild(): void {
    // A new array, so that a walk over the old one skips nobody.
    this.#flyers = this.#flyers.filter((flyer) => this.#holdsItsPlace(flyer));
    for (const flyer of this.#arrivals) this.#flyers.push(flyer);
    this.#arrivals.clear();
    this.#gone = 0;
    this.#stale = false;
  }
}
