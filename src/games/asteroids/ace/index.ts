import { Button, type Buttons, type Driver } from '../../../core/index.ts';
import { aimAt, SHOT_LIFE, shotFrom, shotReach } from './gunnery.ts';
import learned from './learned.json' with { type: 'json' };
import { type Blip, framesToMeet, type Mover, Radar } from './radar.ts';
import type { Weights } from './weights.ts';

const MAGAZINE = 4;
const THREAT_HORIZON = 90;

/** Hardly moves. It leads its targets, counts its shots in flight, and jumps only at the last moment. */
class Ace {
  readonly #weights: Weights;
  readonly #radar = new Radar();
  #lastShot: Mover | undefined;
  #targetId = 0;
  #fired = false;

  constructor(weights: Weights) {
    this.#weights = weights;
  }

  readonly drive: Driver = (view) => {
    const flyers = view.flyers();
    const blips = this.#radar.sweep(flyers);
    const ship = blips.find(({ kind }) => kind === 'player');
    const fired = this.#fired;
    this.#fired = false;
    if (!ship) return 0;
    const heading = Number(flyers.find(({ id }) => id === ship.id)?.heading);
    const targets = blips.filter(({ kind, age }) => (kind === 'asteroid' || kind === 'saucer') && age > 0);
    const shots = blips.filter(({ kind }) => kind === 'playerShot');
    const open = this.#stillOpen(targets, shots);

    this.#lastShot = shotFrom(ship, heading);
    this.#fired = !fired && shots.length < MAGAZINE && this.#worthFiring(this.#lastShot, open, shots.length);
    const doomed = blips.some((blip) => framesToMeet(ship, blip, shipReach(blip), 1) === 1);
    return (this.#fired ? Button.fire : 0) | (doomed ? Button.hyperspace : this.#steer(ship, heading, open));
  };

  /** The targets that do not yet have enough shots on their way. */
  #stillOpen(targets: readonly Blip[], shots: readonly Blip[]): Blip[] {
    const coming = new Map<Blip | undefined, number>();
    for (const shot of shots) {
      // A shot that has only just been seen is the one that was fired on the last frame.
      const flying =
        shot.age === 0 && this.#lastShot ? { ...shot, dx: this.#lastShot.dx, dy: this.#lastShot.dy } : shot;
      const { target } = firstHit(flying, targets, SHOT_LIFE - 1 - shot.age);
      coming.set(target, (coming.get(target) ?? 0) + 1);
    }
    return targets.filter((target) => (coming.get(target) ?? 0) < this.#shotsFor(target));
  }

  #shotsFor({ kind, size }: Blip): number {
    const { shotsAtSaucer, shotsAtLarge, shotsAtMedium } = this.#weights;
    if (kind === 'saucer') return shotsAtSaucer;
    return size === 'small' ? 1 : size === 'large' ? shotsAtLarge : shotsAtMedium;
  }

  #worthFiring(shot: Mover, open: readonly Blip[], inFlight: number): boolean {
    const { target, frames } = firstHit(shot, open, SHOT_LIFE);
    if (!target) return false;
    return inFlight < MAGAZINE - 1 || target.kind === 'saucer' || frames <= this.#weights.lastShotRange;
  }

  #steer(ship: Blip, heading: number, open: readonly Blip[]): Buttons {
    let choice = { id: 0, turn: 0, cost: Number.POSITIVE_INFINITY };
    for (const target of open) {
      const { turn, flight } = aimAt(target, ship, heading);
      const cost = Math.abs(turn) + this.#weights.distance * flight - this.#appeal(target, ship);
      if (cost < choice.cost) choice = { id: target.id, turn, cost };
    }
    this.#targetId = choice.id;
    if (Math.abs(choice.turn) < 0.5) return 0;
    return choice.turn > 0 ? Button.left : Button.right;
  }

  #appeal(target: Blip, ship: Blip): number {
    const { saucerFirst, threat, margin, smallFirst, largeLast, loyalty } = this.#weights;
    const frames = framesToMeet(ship, target, shipReach(target) + margin, THREAT_HORIZON);
    const bySize = target.size === 'small' ? smallFirst : target.size === 'large' ? -largeLast : 0;
    return (
      (target.kind === 'saucer' ? saucerFirst : bySize) +
      threat * Math.max(0, 1 - frames / THREAT_HORIZON) +
      (target.id === this.#targetId ? loyalty : 0)
    );
  }
}

function firstHit(shot: Mover, targets: readonly Blip[], life: number): { target?: Blip; frames: number } {
  let first: { target?: Blip; frames: number } = { frames: Number.POSITIVE_INFINITY };
  for (const target of targets) {
    const frames = framesToMeet(shot, target, shotReach(target), life);
    if (frames < first.frames) first = { target, frames };
  }
  return first;
}

/** How near something may come to the ship. It is 0 for what is harmless. */
function shipReach(blip: Blip): number {
  if (blip.kind === 'saucerShot') return 11;
  return blip.kind === 'asteroid' || blip.kind === 'saucer' ? shotReach(blip) + 7.5 : 0;
}

export function createAce(weights: Weights = learned): Driver {
  return new Ace(weights).drive;
}
