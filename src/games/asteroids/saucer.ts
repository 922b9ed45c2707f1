import { body, type Details, type Mix } from '../../core/index.ts';
import { Explosion } from './explosion.ts';
import { headingOf } from './heading.ts';
import { flyingShip, type Ship } from './ship.ts';
import { SaucerShot } from './shot.ts';
import { drift, isTick, WIDTH } from './space.ts';

export type SaucerSize = 'large' | 'small';

/** The reaches are the arcade's, pair by pair: no one radius gives them all. */
export const SAUCERS = {
  large: { art: 'largeSaucer', points: 200, shotReach: 18, rockReach: 12.25, shipReach: 19.75, cue: 'largeExplosion' },
  small: {
    art: 'smallSaucer',
    points: 1000,
    shotReach: 10.5,
    rockReach: 7.75,
    shipReach: 15.25,
    cue: 'mediumExplosion',
  },
} as const;

const SPEED = 2;
const MOST_SHOTS = 2;
const SHARPSHOOTER_SCORE = 35_000;

export class Saucer extends body('saucer', 'largeSaucer', 'smallSaucer') {
  override ink = 2 as const;
  readonly size: SaucerSize;
  readonly dx: number;
  dy = 0;
  #ticksToShot = 18;

  constructor(size: SaucerSize, from: 'left' | 'right', y: number) {
    super(from === 'left' ? 0 : WIDTH - 1 / 8, y);
    this.size = size;
    this.dx = from === 'left' ? SPEED : -SPEED;
    this.show(0, SAUCERS[size].art);
  }

  override update(mix: Mix): void {
    if (isTick(mix) && mix.age(this) > 0) this.#think(mix);
    if (this.x + this.dx < 0 || this.x + this.dx >= WIDTH) {
      mix.remove(this);
      return;
    }
    drift(this, this.dx, this.dy);
    mix.cue(SAUCERS[this.size].art, this.x);
  }

  override details(): Details {
    return { size: this.size };
  }

  explode(mix: Mix): void {
    mix.remove(this);
    mix.add(new SaucerExplosion(this));
    mix.burst(this);
    mix.cue(SAUCERS[this.size].cue, this.x);
  }

  #think(mix: Mix): void {
    if (mix.frame % 128 === 0) this.dy = mix.random.pick([-SPEED, 0, 0, SPEED]);
    const ship = flyingShip(mix);
    if (!ship || --this.#ticksToShot > 0) return;
    this.#ticksToShot = 10;
    if (mix.all(SaucerShot).length >= MOST_SHOTS) return;
    mix.add(new SaucerShot(this, this.size === 'large' ? mix.random.between(0, 255) : this.#aim(ship, mix)));
    mix.cue('saucerShot', this.x);
  }

  /** It allows for its own motion, but not for the ship's, nor for the edges. */
  #aim(ship: Ship, { random, status }: Mix): number {
    const error = status.hud.score >= SHARPSHOOTER_SCORE ? random.between(-7, 8) : random.between(-16, 15);
    return headingOf({ x: ship.x - this.x - 32 * this.dx, y: ship.y - this.y - 32 * this.dy }) + error;
  }
}

export class SaucerExplosion extends Explosion {}

export function saucerAbout(mix: Mix): boolean {
  return Boolean(mix.one(Saucer) ?? mix.one(SaucerExplosion));
}
