import type { Match } from './match.ts';
import type { Records } from './storage.ts';

export const SAVES = 'save:';
export const OWN = 'own:';
/** A frame's buttons are one character, counted from A. */
export const NO_BUTTONS = 65;

/** Games under way, each under an id of its own, so that no tab writes over another's. */
export class Saves {
  readonly records: Records;
  /** This tab's notes of which saves it made. They outlast a reload. */
  readonly own: Records;

  constructor(records: Records, own: Records) {
    this.records = records;
    this.own = own;
  }

  /**
   * Says whether it was stored. A page that is going cannot wait for `CompressionStream`, so this only counts repeats.
   * They are of two frames, since a held Fire is up and down by turns.
   */
  save(match: Match): boolean {
    const { buttons, ...rest } = match.run();
    const letters = new TextDecoder().decode(buttons.map((held) => NO_BUTTONS + (held & 31)));
    const packed = letters.replace(/(..)\1{1,98}/g, (all, pair: string) => pair + all.length / 2);
    const stored = this.records.writeRun(SAVES + match.id, { ...rest, slowed: match.slowed, buttons: packed });
    if (stored) this.own.write(OWN + match.id, {});
    return stored;
  }

  drop(id: string): void {
    this.records.remove(SAVES + id);
    this.own.remove(OWN + id);
  }
}
