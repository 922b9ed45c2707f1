import { Flyer, type Mix, type Point, TimeCapsule } from '../../core/index.ts';
import { Rock, RockExplosion } from './rock.ts';
import { Ship } from './ship.ts';

/**
 * Watches the middle of the field for a ship that waits to return. The ship is let out before anything moves, so it
 * takes part in that very frame, whereas the capsule of a wave opens last.
 */
export class Lookout extends Flyer {
  allClear = true;

  override update(mix: Mix): void {
    const capsule = mix.all(TimeCapsule).find(({ flyer }) => flyer instanceof Ship);
    if (!capsule) return;
    this.allClear = !mix.all(Rock).some(inTheMiddle) && !mix.all(RockExplosion).some(inTheMiddle);
    capsule.update(mix);
  }
}

function inTheMiddle({ x, y }: Point): boolean {
  return x >= 384 && x <= 640 && y >= 256 && y <= 512;
}
