import { Flyer, type Mix } from '../../core/index.ts';
import { Cannon, CannonExplosion, FLINCH_FRAMES, hitCannon } from './cannon.ts';
import { type Invader, InvaderExplosion } from './invader.ts';
import { InvaderGroup } from './invader-group.ts';

const FIRST_WAVE_Y = 128;
const LATER_WAVES_Y = [152, 168, 176, 176, 176, 184, 184, 184];
const STEP = 2;
const LAST_INVADER_STEP = 3;
const DROP = 8;

/** Where the rack is and where it is heading. Its group says how each sweep went, and the fleet decides what follows. */
export class InvaderFleet extends Flyer {
  readonly group = new InvaderGroup();
  /** The cell of the bottom-left invader. It moves on after that invader has died. */
  readonly origin: { x: number; y: number };
  /** Pixels a sweep, rightward if positive. */
  #step = STEP;
  #sweeps = 0;

  constructor(wave: number) {
    super();
    this.origin = { x: 24, y: LATER_WAVES_Y[(wave - 2) % LATER_WAVES_Y.length] ?? FIRST_WAVE_Y };
  }

  get count(): number {
    return this.group.invaders.length;
  }

  get hasDropped(): boolean {
    return this.origin.y > FIRST_WAVE_Y;
  }

  /** It enters again after a handover, and then its invaders appear anew. */
  override enter(): void {
    this.group.beginSweep();
    this.#step = Math.min(this.#step, STEP);
  }

  override update(mix: Mix): void {
    if (!this.frozen(mix) && !mix.one(InvaderExplosion)) this.#march(mix);
  }

  /** The rack never marches without a cannon, but for the few frames that it takes to notice a hit. */
  frozen(mix: Mix): boolean {
    if (this.group.appearing) return false;
    const cannon = mix.one(Cannon);
    if (cannon) return mix.age(cannon) === 0;
    const explosion = mix.one(CannonExplosion);
    return !explosion || mix.age(explosion) > FLINCH_FRAMES;
  }

  kill(invader: Invader, mix: Mix): void {
    this.group.remove(invader);
    mix.remove(invader);
    mix.add(new InvaderExplosion(invader));
    mix.burst(invader);
    mix.cue('invaderKilled', invader.x + 8);
    mix.report.score(invader.points);
    if (this.count === 0) mix.report.waveCleared();
  }

  #march(mix: Mix): void {
    switch (this.group.status(this.origin, this.#step)) {
      case 'continue':
        this.group.placeNext(this.origin, this.#sweeps, mix);
        break;
      case 'newCycle':
        this.#sweep(mix);
        break;
      case 'reverse':
        this.#turn();
        this.#sweep(mix);
        break;
      case 'tooLow':
        this.#land(mix);
        break;
      case 'empty':
        break;
    }
  }

  /** There is no idle frame between two sweeps. */
  #sweep(mix: Mix): void {
    this.origin.x += this.#step;
    this.#sweeps++;
    this.group.beginSweep();
    this.#march(mix);
  }

  #turn(): void {
    const rightward = this.count === 1 ? LAST_INVADER_STEP : STEP;
    this.#step = this.#step > 0 ? -STEP : rightward;
    this.origin.y += DROP;
  }

  #land(mix: Mix): void {
    const cannon = mix.one(Cannon);
    if (cannon) hitCannon(cannon, mix);
    mix.report.overrun();
  }
}
