import { Flyer, type Mix } from '../../core/index.ts';
import { Gun } from './gun.ts';
import { InvaderFleet } from './invader-fleet.ts';
import { stepsOf, TURN } from './invader-shot.ts';
import { Saucer, saucerAbout } from './saucer.ts';

const INTERVAL = 1536;
const FEWEST_INVADERS = 8;

/** Sends a saucer every 25.6 seconds, in place of a squiggly shot. */
export class SaucerTimer extends Flyer {
  #frame = 0;
  #counted = 0;
  #due = false;

  override update(mix: Mix): void {
    const squigglyTurn = ++this.#frame % TURN === 1;
    const fleet = mix.one(InvaderFleet);
    if (!fleet?.hasDropped) return;
    if (this.#counted > 0 && this.#counted % INTERVAL === 0) this.#due = true;
    this.#counted++;
    if (!this.#due || !squigglyTurn || fleet.count < FEWEST_INVADERS) return;
    if (stepsOf('squiggly', mix) > 0 || saucerAbout(mix)) return;
    this.#due = false;
    mix.add(new Saucer((mix.one(Gun)?.shotCount ?? 0) % 2 === 0 ? 'right' : 'left'));
  }
}
