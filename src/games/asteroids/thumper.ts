import { Flyer, type Mix } from '../../core/index.ts';
import { rockCount } from './rock.ts';
import { Ship } from './ship.ts';

const NOTE_FRAMES = 4;
const FIRST_GAP = 48;
const LEAST_GAP = 8;

/** The heartbeat: two low notes that quicken with the time spent in a wave. */
export class Thumper extends Flyer {
  #gap = FIRST_GAP;
  #untilBeat = 0;
  #beats = 0;

  beginWave(): void {
    this.#gap = FIRST_GAP;
  }

  override update(mix: Mix): void {
    if (mix.frame % 64 === 0 && !mix.status.banner) this.#gap = Math.max(this.#gap - 1, LEAST_GAP);
    if (!mix.one(Ship) || rockCount(mix) === 0 || --this.#untilBeat > 0) return;
    mix.cue(`beat${(this.#beats++ % 2) + 1}`);
    this.#untilBeat = NOTE_FRAMES + this.#gap;
  }
}
