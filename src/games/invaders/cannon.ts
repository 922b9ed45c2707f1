import { Button, body, type Mix } from '../../core/index.ts';

export const LEFTMOST = 16;
export const RIGHTMOST = 185;
/** From the cannon's x to the tip of its barrel. */
export const BARREL = 8;
/** For this long after a hit the cannon still looks whole, and the invaders have not noticed. */
export const FLINCH_FRAMES = 5;

export class Cannon extends body('player', 'cannon') {
  override ink = 1 as const;

  constructor() {
    super(LEFTMOST, 216);
  }

  override update({ held }: Mix): void {
    if (held & Button.right) this.x = Math.min(this.x + 1, RIGHTMOST);
    else if (held & Button.left) this.x = Math.max(this.x - 1, LEFTMOST);
  }
}

/** It stands where the cannon stood, and answers no button. */
export class CannonExplosion extends body('playerExplosion', 'cannon', 'cannonExplosion') {
  override ink = 1 as const;

  override update(mix: Mix): void {
    const age = mix.age(this);
    if (age === FLINCH_FRAMES) mix.burst(this);
    if (age >= FLINCH_FRAMES) this.show(Math.floor(age / 5) + 1, 'cannonExplosion');
    if (age === 60) mix.remove(this);
  }
}

export function hitCannon(cannon: Cannon, mix: Mix): void {
  mix.cue('cannonHit', cannon.x + BARREL);
  mix.report.playerHit(new CannonExplosion(cannon.x, cannon.y));
}
