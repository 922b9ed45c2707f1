import type { Mix, Point } from '../../core/index.ts';
import { COLUMNS, Invader, ROWS } from './invader.ts';
import { Shield } from './shield.ts';

export const SPACING = 16;
const LEFT_BUMPER = 9;
const RIGHT_BUMPER = 213;
const LANDING_Y = 216;

/** What the group tells its fleet. */
export type CycleStatus = 'continue' | 'newCycle' | 'reverse' | 'tooLow' | 'empty';

/** The living invaders, and the ripple that runs through them: one is put in its place each frame. */
export class InvaderGroup {
  /** In the order of the ripple: left to right, from the bottom row up. */
  readonly invaders: Invader[] = Array.from(
    { length: COLUMNS * ROWS },
    (_, index) => new Invader(index % COLUMNS, Math.floor(index / COLUMNS)),
  );
  #next = 0;

  /** Whether the ripple has yet to bring some of them onto the field. */
  get appearing(): boolean {
    return this.invaders[this.#next]?.alive === false;
  }

  /** The bumpers are asked about only here, between two sweeps, and only on the side that the rack is heading for. */
  status(origin: Point, heading: number): CycleStatus {
    if (this.invaders.length === 0) return 'empty';
    const next = this.invaders[this.#next];
    if (next) return origin.y - SPACING * next.row >= LANDING_Y ? 'tooLow' : 'continue';
    const bumps = ({ x, shape }: Invader): boolean =>
      heading > 0 ? x + shape.right > RIGHT_BUMPER : x + shape.left <= LEFT_BUMPER;
    return this.invaders.some(bumps) ? 'reverse' : 'newCycle';
  }

  beginSweep(): void {
    this.#next = 0;
  }

  placeNext(origin: Point, pose: number, mix: Mix): void {
    const invader = this.invaders[this.#next++] as Invader;
    invader.x = origin.x + SPACING * invader.column;
    invader.y = origin.y - SPACING * invader.row;
    invader.show(pose);
    if (!invader.alive) mix.add(invader);
    for (const shield of mix.all(Shield)) shield.trample(invader);
  }

  /** A kill in mid-sweep makes nobody skip or repeat a step. */
  remove(invader: Invader): void {
    const index = this.invaders.indexOf(invader);
    this.invaders.splice(index, 1);
    if (index < this.#next) this.#next--;
  }

  lowestIn(column: number): Invader | undefined {
    return this.invaders.find((invader) => invader.column === column && invader.alive);
  }
}
