import { Flyer, type Mix } from '../../core/index.ts';
import { rockCount } from './rock.ts';
import type { Ship } from './ship.ts';
import { clamp, HEIGHT } from './space.ts';

const FRAMES_AWAY = 47;

/** A jump. Where it lands, and whether the ship survives it, is settled as the ship vanishes. */
export class Hyperspace extends Flyer {
  readonly #ship: Ship;
  #fatal = false;

  constructor(ship: Ship) {
    super();
    this.#ship = ship;
  }

  override enter(mix: Mix): void {
    const ship = this.#ship;
    const column = clamp(mix.random.between(0, 31), 3, 28);
    const roll = mix.random.between(0, 31);
    const row = roll < 24 ? clamp(roll, 3, 20) : 2 * (roll - 24) + 4;
    // So fewer rocks are more dangerous.
    this.#fatal = roll >= 24 && row >= rockCount(mix);
    ship.x = 32 * column + (ship.x % 32);
    ship.y = HEIGHT - 32 * row - ((HEIGHT - ship.y) % 32);
    ship.visible = false;
    ship.halt();
    ship.show(0);
  }

  override update(mix: Mix): void {
    if (mix.age(this) < FRAMES_AWAY) return;
    mix.remove(this);
    this.#ship.visible = true;
    if (this.#fatal) this.#ship.hit(mix);
  }
}
