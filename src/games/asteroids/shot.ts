import { type Body, body, type Mix } from '../../core/index.ts';
import { direction } from './heading.ts';
import { clamp, drift, isTick } from './space.ts';

const TOP_SPEED = 13.875;

interface Shooter {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

/** How a shot flies, whoever fired it: with its shooter's speed added, for 18 ticks. */
class Flight {
  readonly #shot: Body;
  readonly #dx: number;
  readonly #dy: number;
  #ticksLeft = 18;

  constructor(shot: Body, shooter: Shooter, heading: number) {
    const { x, y } = direction(heading);
    // The muzzle speed, in eighths.
    const mx = (x / 2) | 0;
    const my = (y / 2) | 0;
    this.#shot = shot;
    this.#dx = clamp(mx / 8 + shooter.dx, -TOP_SPEED, TOP_SPEED);
    this.#dy = clamp(my / 8 + shooter.dy, -TOP_SPEED, TOP_SPEED);
    drift(shot, ((1.5 * mx) | 0) / 8, ((1.5 * my) | 0) / 8);
  }

  update(mix: Mix): void {
    drift(this.#shot, this.#dx, this.#dy);
    if (isTick(mix) && --this.#ticksLeft === 0) mix.remove(this.#shot);
  }
}

export class PlayerShot extends body('playerShot', 'shot') {
  readonly #flight: Flight;

  constructor(shooter: Shooter, heading: number) {
    super(shooter.x, shooter.y);
    this.#flight = new Flight(this, shooter, heading);
  }

  override update(mix: Mix): void {
    this.#flight.update(mix);
  }
}

export class SaucerShot extends body('saucerShot', 'shot') {
  override ink = 2 as const;
  readonly #flight: Flight;

  constructor(shooter: Shooter, heading: number) {
    super(shooter.x, shooter.y);
    this.#flight = new Flight(this, shooter, heading);
  }

  override update(mix: Mix): void {
    this.#flight.update(mix);
  }
}
