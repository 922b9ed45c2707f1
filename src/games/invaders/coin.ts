import type { Flyer, Mix } from '../../core/index.ts';
import { Difficulty } from './difficulty.ts';
import { Gun } from './gun.ts';
import { March } from './march.ts';
import { SaucerTimer } from './saucer-timer.ts';
import { Ground, Shield } from './shield.ts';
import { ShotController } from './shot-controller.ts';

/** What every wave starts with, besides its fleet. */
export function coin(mix: Mix): Flyer[] {
  return [...[32, 77, 122, 167].map((x) => new Shield(x, 192)), ...turnCoin(mix)];
}

/** The part of the coin that starts afresh at a handover too. */
export function turnCoin(mix: Mix): Flyer[] {
  return [
    new Ground(0, 239),
    new Gun(),
    new ShotController(mix.random.seed),
    new SaucerTimer(),
    new March(),
    new Difficulty(),
  ];
}
