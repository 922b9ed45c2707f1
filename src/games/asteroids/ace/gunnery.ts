import { direction } from '../heading.ts';
import { HEIGHT, WIDTH } from '../space.ts';
import { across, type Blip, type Mover } from './radar.ts';

export const SHOT_LIFE = 68;
const SHOT_SPEED = 7.9;
const TURN = 3;

/** How near a shot must come. */
export function shotReach({ kind, size }: Blip): number {
  if (size === 'small') return 10.5;
  return size === 'large' && kind === 'asteroid' ? 33 : 18;
}

/** The shot that the ship would fire now. */
export function shotFrom(ship: Mover, heading: number): Mover {
  const way = direction(heading);
  const [x, y] = [Math.trunc(way.x / 2) / 8, Math.trunc(way.y / 2) / 8];
  return { x: ship.x + 1.5 * x, y: ship.y + 1.5 * y, dx: ship.dx + x, dy: ship.dy + y };
}

interface Aim {
  /** Frames of turning: to the left if positive. */
  readonly turn: number;
  readonly flight: number;
}

/** Leads a target, allowing for how far it moves while the ship turns. */
export function aimAt(target: Mover, ship: Mover, heading: number): Aim {
  const dx = target.dx - ship.dx;
  const dy = target.dy - ship.dy;
  let turn = 0;
  let flight = 0;
  for (let round = 0; round < 4; round++) {
    const frames = Math.abs(turn) + flight;
    const x = across(target.x - ship.x + dx * frames, WIDTH);
    const y = across(target.y - ship.y + dy * frames, HEIGHT);
    flight = Math.max(0, Math.sqrt(x * x + y * y) / SHOT_SPEED - 1.5);
    turn = across((Math.atan2(-y, x) * 128) / Math.PI - heading, 256) / TURN;
  }
  return { turn, flight };
}
