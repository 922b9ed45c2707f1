import { Button, Flyer, type Mix } from '../../core/index.ts';
import { BARREL, Cannon } from './cannon.ts';
import { PlayerShot } from './player-shot.ts';

/** The fire button. It outlasts each cannon, since its shot and its count of shots do. */
export class Gun extends Flyer {
  /** Shots finished in this wave. The saucer takes its side and its worth from this. */
  shotCount = 0;
  #armed = true;
  #shot: PlayerShot | undefined;

  override update(mix: Mix): void {
    if (this.#shot) {
      if (mix.frame < this.#shot.finishesOn) return;
      this.#shot = undefined;
      this.shotCount++;
    }
    const cannon = mix.one(Cannon);
    if (!cannon || mix.status.phase === 'waveCleared') return;
    // The button is read only here, so a release and a press during a shot's flight are lost, as in the arcade.
    if (!(mix.held & Button.fire)) this.#armed = true;
    else if (this.#armed) this.#fire(cannon, mix);
  }

  #fire(cannon: Cannon, mix: Mix): void {
    this.#armed = false;
    this.#shot = new PlayerShot(cannon.x + BARREL, 212);
    mix.add(this.#shot);
    mix.cue('shot', this.#shot.x);
  }
}
