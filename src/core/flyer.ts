import type { Mix } from './mix.ts';

/**
 * Anything that lives in the mix, seen or unseen. It has only the hooks that it needs.
 * For a flyer that can be seen, extend `body(…)` instead.
 */
export class Flyer {
  /** Given on first entering the mix, and never reused within a session. */
  id = 0;
  /** Whether it is in the mix. */
  alive = false;
  /** The frame of the mix on which it entered. */
  born = 0;

  /** Called as it enters the mix. */
  enter?(mix: Mix): void;
  /** Called once a frame, when the cycle reaches its kind. */
  update?(mix: Mix): void;
}

/** A kind of flyer is its class. */
export type Kind<F extends Flyer = Flyer> = abstract new (...parameters: never[]) => F;
