import { Flyer, type Mix } from '../../core/index.ts';
import { BARREL, Cannon, CannonExplosion, FLINCH_FRAMES } from './cannon.ts';
import { Difficulty } from './difficulty.ts';
import { COLUMNS } from './invader.ts';
import { InvaderFleet } from './invader-fleet.ts';
import { SPACING } from './invader-group.ts';
import { InvaderShot, InvaderShotBurst, type ShotStyle, stepsOf, TURN } from './invader-shot.ts';
import { saucerAbout } from './saucer.ts';

/** Whose turn it is, by the wave's frame number mod 3. */
const TURNS = ['plunger', 'squiggly', 'rolling'] as const;
const FIRST_LAUNCH = 48;

/** The columns that a shot comes from, numbered from 1, round and round. */
class ColumnTable {
  readonly #columns: readonly number[];
  #next: number;

  /** Seed 0 starts at the first entry, as the arcade does, and any other seed at another. */
  constructor(columns: readonly number[], seed: number) {
    this.#columns = columns;
    this.#next = seed === 0 ? 0 : 1 + ((seed - 1) % (columns.length - 1));
  }

  take(): number {
    return this.#columns[this.#next++ % this.#columns.length] as number;
  }
}

/** Launches the invaders' three shots, at most one of each at a time. */
export class ShotController extends Flyer {
  readonly #tables: Readonly<Record<'plunger' | 'squiggly', ColumnTable>>;
  #frame = 0;
  /** For how many frames the invaders have had a cannon to shoot at, and where it is. */
  #sighted = 0;
  #aim = 0;
  #plungerRetired = false;

  constructor(seed: number) {
    super();
    this.#tables = {
      plunger: new ColumnTable([1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8], seed),
      squiggly: new ColumnTable([11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10], seed),
    };
  }

  override update(mix: Mix): void {
    const style = TURNS[++this.#frame % TURN] as ShotStyle;
    const fleet = mix.one(InvaderFleet);
    this.#sight(mix);
    if (!fleet) return;
    // Once a plunger has gone with one invader left, there are no more in this wave.
    if (fleet.count === 1 && mix.all(InvaderShotBurst).some((burst) => burst.style === 'plunger' && burst.goes(mix))) {
      this.#plungerRetired = true;
    }
    if (this.#mayLaunch(style, mix)) this.#launch(style, fleet, mix);
  }

  #sight(mix: Mix): void {
    const cannon = mix.one(Cannon);
    const explosion = cannon ? undefined : mix.one(CannonExplosion);
    const target = explosion && mix.age(explosion) < FLINCH_FRAMES ? explosion : cannon;
    this.#sighted = target ? this.#sighted + 1 : 0;
    if (target) this.#aim = target.x + BARREL;
  }

  #mayLaunch(style: ShotStyle, mix: Mix): boolean {
    if (this.#sighted < FIRST_LAUNCH || stepsOf(style, mix) > 0) return false;
    if (style === 'plunger' && this.#plungerRetired) return false;
    if (style === 'squiggly' && saucerAbout(mix)) return false;
    const reload = mix.one(Difficulty)?.reload ?? 0;
    for (const other of TURNS) {
      const steps = stepsOf(other, mix);
      if (steps > 0 && steps <= reload) return false;
    }
    return true;
  }

  #launch(style: ShotStyle, { group, origin }: InvaderFleet, mix: Mix): void {
    const column =
      style === 'rolling'
        ? Math.min(Math.max(Math.ceil((this.#aim - origin.x) / SPACING), 1), COLUMNS)
        : this.#tables[style].take();
    const invader = group.lowestIn(column - 1);
    if (!invader) return;
    // From the invader's place, even if the ripple has yet to bring it there.
    mix.add(new InvaderShot(style, origin.x + SPACING * invader.column + 7, origin.y - SPACING * invader.row + 10));
  }
}
