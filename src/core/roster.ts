import type { Flyer } from './flyer.ts';

/** The flyers of one kind, in order of arrival. Flyers may come and go while someone walks the list. */
export class Roster<F extends Flyer = Flyer> {
  #flyers: F[] = [];
  #stale = false;

  get flyers(): readonly F[] {
    // A new array, so that a walk over the old one skips nobody.
    if (this.#stale) this.#flyers = this.#flyers.filter((flyer) => flyer.alive);
    this.#stale = false;
    return this.#flyers;
  }

  add(flyer: F): void {
    // Reading `flyers` first drops its old entry, if it is coming back.
    (this.flyers as F[]).push(flyer);
    flyer.alive = true;
  }

  remove(flyer: F): void {
    flyer.alive = false;
    this.#stale = true;
  }
}
