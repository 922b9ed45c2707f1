import { body, type Mix } from '../../core/index.ts';
import { erode } from './shield.ts';

const SPEED = 4;
const TOP = 36;
const BURST_FRAMES = 16;

export class PlayerShot extends body('playerShot') {
  /** The frame on which the gun is free again. */
  finishesOn = Number.POSITIVE_INFINITY;

  override update(mix: Mix): void {
    if (this.seeking) {
      this.y -= SPEED;
      if (this.y <= TOP) this.stop(mix);
    } else {
      mix.remove(this);
      mix.add(new PlayerShotBurst(this));
    }
  }

  /** It stays for the rest of this frame, and bursts on the next. */
  stop(mix: Mix): void {
    if (!this.seeking) return;
    this.seeking = false;
    this.finishesOn = mix.frame + BURST_FRAMES;
    erode(this, mix);
  }

  /** It goes into what it killed, with no burst. */
  spend(frames: number, mix: Mix): void {
    this.finishesOn = mix.frame + frames;
    mix.remove(this);
  }
}

export class PlayerShotBurst extends body('playerShotBurst') {
  readonly #finishesOn: number;

  constructor(shot: PlayerShot) {
    super(shot.x - 3, shot.y - 2);
    this.#finishesOn = shot.finishesOn;
  }

  override update(mix: Mix): void {
    if (mix.frame < this.#finishesOn) return;
    erode(this, mix);
    mix.remove(this);
  }
}
