import { body, type Details, type Mix } from '../../core/index.ts';

export const COLUMNS = 11;
export const ROWS = 5;

const SMALL = { art: 'small', points: 30, ink: 2 } as const;
const MEDIUM = { art: 'medium', points: 20, ink: 4 } as const;
const LARGE = { art: 'large', points: 10, ink: 3 } as const;

export const BREEDS = [SMALL, MEDIUM, LARGE];

/** One of the rack. It does nothing by itself: its InvaderGroup moves it. */
export class Invader extends body('invader', 'large', 'medium', 'small') {
  /** Counted from 0, from the left and from the bottom. */
  readonly column: number;
  readonly row: number;
  readonly points: number;
  readonly size: string;

  constructor(column: number, row: number) {
    super(0, 0);
    const breed = [LARGE, LARGE, MEDIUM, MEDIUM][row] ?? SMALL;
    this.column = column;
    this.row = row;
    this.points = breed.points;
    this.size = breed.art;
    this.ink = breed.ink;
    this.show(0, breed.art);
  }

  override details(): Details {
    return { size: this.size };
  }
}

export const INVADER_EXPLOSION_FRAMES = 16;

export class InvaderExplosion extends body('invaderExplosion') {
  constructor(invader: Invader) {
    super(invader.x, invader.y);
    this.ink = invader.ink;
  }

  override update(mix: Mix): void {
    if (mix.age(this) === INVADER_EXPLOSION_FRAMES) mix.remove(this);
  }
}
