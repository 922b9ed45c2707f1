import { ALL_BUTTONS } from '../../../src/core/buttons.ts';
import { Random } from '../../../src/core/random.ts';
import type { Driver } from '../../../src/engine.ts';

/** Holds random buttons, for a sixth of a second at a time. */
export function createMasher(seed: number): Driver {
  const random = new Random(~seed >>> 0);
  let frames = 0;
  let buttons = 0;
  return () => {
    if (frames++ % 10 === 0) buttons = random.between(0, ALL_BUTTONS);
    return buttons;
  };
}
