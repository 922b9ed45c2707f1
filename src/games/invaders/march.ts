import { Flyer, type Mix } from '../../core/index.ts';
import { InvaderFleet } from './invader-fleet.ts';

/** With at least so many invaders alive, so many frames from note to note. */
// biome-ignore format: a table
const TEMPO = [
  [50, 52], [43, 46], [36, 39], [28, 34], [22, 28], [17, 24], [13, 21], [10, 19],
  [8, 16], [7, 14], [6, 13], [5, 12], [4, 11], [3, 9], [2, 7], [1, 5],
] as const;

/** The four falling notes. They have a clock of their own, and drift against the rack as the arcade's do. */
export class March extends Flyer {
  #untilNote = 64;
  #nextGap: number | undefined;
  #notes = 0;

  override update(mix: Mix): void {
    const fleet = mix.one(InvaderFleet);
    if (!fleet?.count || fleet.frozen(mix)) return;
    this.#nextGap ??= gap(fleet.count);
    if (--this.#untilNote > 0) return;
    mix.cue(`march${(this.#notes++ % 4) + 1}`);
    // The tempo lags by a note: what is read now sets the gap after the next one.
    this.#untilNote = this.#nextGap;
    this.#nextGap = gap(fleet.count);
  }
}

function gap(invaders: number): number {
  return TEMPO.find(([least]) => invaders >= least)?.[1] ?? 0;
}
