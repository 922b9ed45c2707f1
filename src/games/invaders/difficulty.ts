import { Flyer, type Mix } from '../../core/index.ts';
import { InvaderFleet } from './invader-fleet.ts';

/** How many steps one alien shot must have taken, and one more, before another may launch. */
export function reloadNumber(score: number): number {
  if (score < 300) return 48;
  if (score < 1100) return 16;
  if (score < 2100) return 11;
  return score < 3100 ? 8 : 7;
}

/** How hard the invaders shoot. It acts last, so what a kill changes shows from the next frame. */
export class Difficulty extends Flyer {
  reload = 0;
  shotSpeed = 4;

  override enter(mix: Mix): void {
    this.update(mix);
  }

  override update(mix: Mix): void {
    this.reload = reloadNumber(mix.status.hud.score);
    const fleet = mix.one(InvaderFleet);
    this.shotSpeed = fleet && fleet.count <= 8 ? 5 : 4;
  }
}
