import { Flyer, type Mix } from '../../core/index.ts';
import { rockCount } from './rock.ts';
import { Saucer, type SaucerSize, saucerAbout } from './saucer.ts';
import { flyingShip } from './ship.ts';
import { edgeHeight, isTick } from './space.ts';

const ALWAYS_SMALL_SCORE = 30_000;

/** Sends saucers, more often as the game goes on, and holds them back while the player is busy breaking rocks. It counts ticks. */
export class SaucerTimer extends Flyer {
  #interval = 146;
  #countdown = 0;
  #quiet = 0;

  beginWave(): void {
    this.#countdown = 127;
  }

  beginTurn(): void {
    this.#countdown = this.#interval;
  }

  rockBroken(): void {
    this.#quiet = 80;
  }

  override update(mix: Mix): void {
    if (!isTick(mix) || saucerAbout(mix) || !flyingShip(mix)) return;
    this.#quiet = Math.max(0, this.#quiet - 1);
    if (--this.#countdown > 0) return;
    const rocks = rockCount(mix);
    if (this.#quiet === 0 || (rocks > 0 && rocks < Math.min(5 + mix.status.hud.wave, 10))) this.#send(mix);
    else this.#countdown = 18;
  }

  #send(mix: Mix): void {
    this.#interval = Math.max(this.#interval - 6, 32);
    // It does not count down until this saucer and its explosion have gone.
    this.#countdown = this.#interval;
    mix.add(new Saucer(this.#size(mix), mix.random.pick(['left', 'right']), edgeHeight(mix)));
  }

  #size({ random, status }: Mix): SaucerSize {
    if (this.#interval >= 128) return 'large';
    return status.hud.score < ALWAYS_SMALL_SCORE && random.between(0, 255) <= this.#interval / 2 ? 'large' : 'small';
  }
}
