import type { Flyer } from './flyer.ts';

/** The flyers of one kind, in order of arrival. Flyers may come and go while someone walks the list. */
export class Roster<F extends Flyer = Flyer> {
  #flyers: F[] = [];
  /** Whether some have left. The list is swept when next read, so that many comings and goings cost one sweep. */
  #stale = false;
  /** Those that came while it was stale. */
  readonly #arrivals: F[] = [];

  get flyers(): readonly F[] {
    if (this.#stale) this.#sweep();
    return this.#flyers;
  }

  add(flyer: F): void {
    // One that has an id is coming back, and its old entry must go first.
    if (this.#stale && flyer.id) this.#sweep();
    (this.#stale ? this.#arrivals : this.#flyers).push(flyer);
    flyer.alive = true;
  }

  remove(flyer: F): void {
    flyer.alive = false;
    this.#stale = true;
  }

  #sweep(): void {
    // A new array, so that a walk over the old one skips nobody.
    this.#flyers = this.#flyers.filter((flyer) => flyer.alive);
    for (const flyer of this.#arrivals) if (flyer.alive) this.#flyers.push(flyer);
    this.#arrivals.length = 0;
    this.#stale = false;
  }
}
