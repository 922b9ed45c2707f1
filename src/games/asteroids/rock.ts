import { body, type Details, type Mix, type Point } from '../../core/index.ts';
import { Explosion } from './explosion.ts';
import { clamp, drift } from './space.ts';

export type RockSize = 'large' | 'medium' | 'small';

export const ROCKS = {
  large: { art: 'largeRock', points: 20, radius: 30, pieces: 'medium' },
  medium: { art: 'mediumRock', points: 50, radius: 15, pieces: 'small' },
  small: { art: 'smallRock', points: 100, radius: 7.5, pieces: undefined },
} as const;

/** Of rocks and their explosions together. */
const MOST_ROCKS = 27;

export class Rock extends body('asteroid', 'largeRock', 'mediumRock', 'smallRock') {
  override ink = 4 as const;
  readonly size: RockSize;
  /** For meetings: each other kind adds a reach of its own. */
  readonly radius: number;
  readonly dx: number;
  readonly dy: number;

  constructor(size: RockSize, { x, y }: Point, velocity: Point, outline = 0) {
    super(x, y);
    this.size = size;
    this.radius = ROCKS[size].radius;
    this.dx = velocity.x;
    this.dy = velocity.y;
    this.show(outline, ROCKS[size].art);
  }

  override update(): void {
    drift(this, this.dx, this.dy);
  }

  override details(): Details {
    return { size: this.size };
  }

  split(mix: Mix): void {
    mix.remove(this);
    mix.add(new RockExplosion(this));
    mix.burst(this);
    mix.cue(`${this.size}Explosion`, this.x);
    const { pieces } = ROCKS[this.size];
    for (const axis of ['x', 'y']) {
      if (!pieces || rockCount(mix) >= MOST_ROCKS) return;
      const piece = randomRock(pieces, this, { x: this.dx, y: this.dy }, mix);
      const nudge = mix.random.between(-63, 63) / 8;
      drift(piece, axis === 'x' ? nudge : 0, axis === 'y' ? nudge : 0);
      mix.add(piece);
    }
  }
}

/** It counts as a rock for as long as it lasts, so the last one to burn out clears the wave. */
export class RockExplosion extends Explosion {
  protected override burnOut(mix: Mix): void {
    super.burnOut(mix);
    if (rockCount(mix) === 0) mix.report.waveCleared();
  }
}

export function rockCount(mix: Mix): number {
  return mix.all(Rock).length + mix.all(RockExplosion).length;
}

/** A rock with any of the four outlines, and its parent's velocity with a random kick. */
export function randomRock(size: RockSize, place: Point, parent: Point, { random }: Mix): Rock {
  const x = speed(8 * parent.x + random.between(-16, 15), 1);
  const y = speed(8 * parent.y + random.between(-15, 16), -1);
  return new Rock(size, place, { x, y }, random.between(0, 3));
}

/** No rock is too slow or too fast on either axis. */
function speed(eighths: number, signOfZero: number): number {
  return ((Math.sign(eighths) || signOfZero) * clamp(Math.abs(eighths), 6, 31)) / 8;
}
