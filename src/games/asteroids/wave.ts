import { distanceSquared, type Mix, type Point } from '../../core/index.ts';
import { type Rock, randomRock } from './rock.ts';
import { SaucerTimer } from './saucer-timer.ts';
import { flyingShip } from './ship.ts';
import { edgeHeight, WIDTH } from './space.ts';
import { Thumper } from './thumper.ts';

const CLEARANCE = 150;
const AT_REST = { x: 0, y: 0 };

/** 4, 6, 8, 10 and then 11 large rocks, on the edges and clear of the ship. */
export function wave(mix: Mix): Rock[] {
  mix.one(SaucerTimer)?.beginWave();
  mix.one(Thumper)?.beginWave();
  const length = Math.min(2 + 2 * mix.status.hud.wave, 11);
  return Array.from({ length }, () => randomRock('large', placeOnEdge(mix), AT_REST, mix));
}

function placeOnEdge(mix: Mix): Point {
  const { random } = mix;
  const place = random.between(0, 1) ? { x: random.between(0, 8 * WIDTH - 1) / 8, y: 0 } : { x: 0, y: edgeHeight(mix) };
  const ship = flyingShip(mix);
  return ship && distanceSquared(place, ship, mix.field) <= CLEARANCE * CLEARANCE ? placeOnEdge(mix) : place;
}
