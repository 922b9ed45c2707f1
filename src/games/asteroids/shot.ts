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

type ShotKind<Name extends string> = new (shooter: Shooter, heading: number) => Body<Name, 'shot'>;

/** The base class for a kind of shot. Whoever fired it, it flies with its shooter's speed added, for 18 ticks. */
function shot<Name extends string>(kind: Name): ShotKind<Name> {
  return class extends body(kind, 'shot') {
    readonly #dx: number;
    readonly #dy: number;
    #ticksLeft = 18;

    constructor(shooter: Shooter, heading: number) {
      super(shooter.x, shooter.y);
      const { x, y } = direction(heading);
      // The muzzle speed, in eighths.
      const mx = (x / 2) | 0;
      const my = (y / 2) | 0;
      this.#dx = clamp(mx / 8 + shooter.dx, -TOP_SPEED, TOP_SPEED);
      this.#dy = clamp(my / 8 + shooter.dy, -TOP_SPEED, TOP_SPEED);
      drift(this, ((1.5 * mx) | 0) / 8, ((1.5 * my) | 0) / 8);
    }

    override update(mix: Mix): void {
      drift(this, this.#dx, this.#dy);
      if (isTick(mix) && --this.#ticksLeft === 0) mix.remove(this);
    }
  };
}

export class PlayerShot extends shot('playerShot') {}

export class SaucerShot extends shot('saucerShot') {
  override ink = 2 as const;
}
