import { body, type Details, type Mix } from '../../core/index.ts';
import { direction } from './heading.ts';
import { clamp, drift } from './space.ts';

const TOP_SPEED = 16383;

export class Ship extends body('player', 'ship') {
  override ink = 3 as const;
  heading = 0;
  /** In 2048ths of a pixel a frame. It moves by the whole eighths in that. */
  #vx = 0;
  #vy = 0;

  constructor(heading: number) {
    super(524, 372);
    this.turn(heading);
  }

  get dx(): number {
    return eighths(this.#vx) / 8;
  }

  get dy(): number {
    return eighths(this.#vy) / 8;
  }

  override update(): void {
    drift(this, this.dx, this.dy);
  }

  override details(): Details {
    return { heading: this.heading };
  }

  turn(by: number): void {
    this.heading = (this.heading + by) & 255;
    this.turns = this.heading / 256;
  }

  thrust(): void {
    const { x, y } = direction(this.heading);
    this.#vx = clamp(this.#vx + 2 * x, -TOP_SPEED, TOP_SPEED);
    this.#vy = clamp(this.#vy + 2 * y, -TOP_SPEED, TOP_SPEED);
  }

  coast(): void {
    this.#vx = dragged(this.#vx);
    this.#vy = dragged(this.#vy);
  }

  halt(): void {
    this.#vx = this.#vy = 0;
  }

  hit(mix: Mix): void {
    mix.cue('mediumExplosion', this.x);
    mix.burst(this);
    mix.report.playerHit(new Wreck(this));
  }
}

function eighths(velocity: number): number {
  return (velocity / 256) | 0;
}

function dragged(velocity: number): number {
  return Math.sign(velocity) * Math.max(0, Math.abs(velocity) - 2 * Math.abs(eighths(velocity)) - 1);
}

/** The ship, if it is on the field: not in hyperspace, a wreck or waiting to return. */
export function flyingShip(mix: Mix): Ship | undefined {
  const ship = mix.one(Ship);
  return ship?.visible ? ship : undefined;
}

export const WRECK_POSES = 96;

/** It ages on odd frames, by one pose each time. */
export class Wreck extends body('playerExplosion', 'wreck') {
  override ink = 3 as const;
  #age = 0;

  constructor(ship: Ship) {
    super(ship.x, ship.y);
    this.turns = ship.turns;
  }

  override update(mix: Mix): void {
    if (mix.frame % 2 === 0) return;
    if (++this.#age === WRECK_POSES) mix.remove(this);
    else this.show(this.#age);
  }
}
