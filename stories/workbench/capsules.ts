import { type Mix, TimeCapsule } from '../../src/engine.ts';

interface Buried {
  readonly capsule: TimeCapsule;
  /** Frames until it may open. At 0 it waits only for its condition. */
  readonly left: number;
}

export function capsulesIn(mix: Mix): Buried[] {
  return mix.all(TimeCapsule).map((capsule) => ({ capsule, left: Math.max(0, capsule.delay - mix.age(capsule)) }));
}
