import { body, type Mix } from '../../core/index.ts';
import { Gun } from './gun.ts';
import { TURN } from './invader-shot.ts';

/** By the shot count mod 15, which is why experts count their shots: the 8th, 23rd, 38th… pay 300. */
const WORTH = [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100];
/** The poses of `saucerPoints`. */
const SHOWN_POINTS = [50, 100, 150, 300];

export class Saucer extends body('saucer') {
  override ink = 2 as const;
  readonly #step: number;

  constructor(from: 'left' | 'right') {
    super(from === 'left' ? 9 : 192, 40);
    this.#step = from === 'left' ? 2 : -2;
  }

  override update(mix: Mix): void {
    if (mix.age(this) % TURN === 0) this.x += this.#step;
    if (this.x >= 193 || this.x <= 6) mix.remove(this);
    else mix.cue('saucer', this.x + 12);
  }

  hit(mix: Mix): void {
    mix.remove(this);
    mix.add(new SaucerExplosion(this));
    mix.burst(this);
    mix.cue('saucerHit', this.x + 12);
  }
}

/** It keeps the saucer's turns: to explode, to pay and show the points, and to go. */
export class SaucerExplosion extends body('saucerExplosion', 'saucer', 'saucerExplosion', 'saucerPoints') {
  override ink = 2 as const;
  readonly #saucer: Saucer;
  #turns = 0;

  constructor(saucer: Saucer) {
    super(saucer.x, saucer.y);
    this.#saucer = saucer;
  }

  override update(mix: Mix): void {
    if (mix.age(this.#saucer) % TURN !== 0) return;
    this.#turns++;
    if (this.#turns === 1) this.show(0, 'saucerExplosion');
    if (this.#turns === 8) this.#pay(mix);
    if (this.#turns === 32) mix.remove(this);
  }

  #pay(mix: Mix): void {
    const points = WORTH[(mix.one(Gun)?.shotCount ?? 0) % WORTH.length] as number;
    this.show(SHOWN_POINTS.indexOf(points), 'saucerPoints');
    mix.report.score(points);
  }
}

export function saucerAbout(mix: Mix): boolean {
  return Boolean(mix.one(Saucer) ?? mix.one(SaucerExplosion));
}
