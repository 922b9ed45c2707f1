import { type Body, body, type Mix } from '../../core/index.ts';

const FRAMES = 38;

/** Sparks that spread, fast and then slower. They are harmless. */
export class Explosion extends body('explosion', 'sparks') {
  readonly #size: number;

  constructor(victim: Body) {
    super(victim.x, victim.y);
    this.ink = victim.ink;
    this.#size = 0.5 + victim.shape.width / 64;
    // So that no two look alike, without drawing on the game's generator.
    this.turns = victim.id * 0.382;
    this.#spread(0);
  }

  override update(mix: Mix): void {
    if (mix.age(this) < FRAMES) this.#spread(mix.age(this));
    else this.burnOut(mix);
  }

  protected burnOut(mix: Mix): void {
    mix.remove(this);
  }

  #spread(age: number): void {
    const left = 1 - age / FRAMES;
    this.scale = this.#size * (1 - 0.85 * left * left);
  }
}
