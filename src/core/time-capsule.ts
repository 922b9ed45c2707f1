import { Flyer } from './flyer.ts';
import type { Mix } from './mix.ts';

interface TimeCapsuleOptions {
  /** Keeps the capsule shut, after its delay, until this holds. */
  readonly when?: ((mix: Mix) => boolean) | undefined;
  /** Called once the flyer is out. */
  readonly opened?: () => void;
}

/** An unseen flyer that holds another, releases it after a delay in frames, and leaves. */
export class TimeCapsule extends Flyer {
  readonly flyer: Flyer;
  readonly delay: number;
  readonly #options: TimeCapsuleOptions;

  constructor(flyer: Flyer, delay: number, options: TimeCapsuleOptions = {}) {
    super();
    this.flyer = flyer;
    this.delay = delay;
    this.#options = options;
  }

  override enter(mix: Mix): void {
    this.update(mix);
  }

  override update(mix: Mix): void {
    if (mix.age(this) < this.delay || this.#options.when?.(mix) === false) return;
    mix.remove(this);
    mix.add(this.flyer);
    this.#options.opened?.();
  }
}
