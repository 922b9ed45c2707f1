import type { Body } from './body.ts';
import type { Kind } from './flyer.ts';
import type { Field } from './game.ts';
import type { Mix } from './mix.ts';
import type { Roster } from './roster.ts';

/** Says whether two bodies touch. */
export type Touch<A extends Body = Body, B extends Body = Body> = (a: A, b: B, field: Field) => boolean;

/** What happens when two kinds touch. Declare one with `meet`. */
export interface Meeting<K extends Kind = Kind> {
  readonly kinds: readonly [K, K];
  touch(a: Body, b: Body, field: Field): boolean;
  act(a: Body, b: Body, mix: Mix): void;
}

/**
 * Declares a meeting, once for the pair of kinds.
 *
 * @example
 * meet(Ball, Brick, boxesOverlap, (ball, brick, mix) => mix.remove(brick))
 */
export function meet<A extends Kind<Body>, B extends Kind<Body>>(
  first: A,
  second: B,
  touch: Touch<InstanceType<A>, InstanceType<B>>,
  act: (a: InstanceType<A>, b: InstanceType<B>, mix: Mix) => void,
): Meeting<A | B> {
  return { kinds: [first, second], touch, act };
}

/** Tries one declared meeting. A body that has left the mix meets nobody else, so nothing dies or scores twice. */
export class Collider {
  readonly #meeting: Meeting;
  readonly #firsts: Roster<Body>;
  readonly #seconds: Roster<Body>;

  constructor(meeting: Meeting, firsts: Roster<Body>, seconds: Roster<Body>) {
    this.#meeting = meeting;
    this.#firsts = firsts;
    this.#seconds = seconds;
  }

  run(mix: Mix): void {
    const firsts = this.#firsts.flyers;
    for (let index = 0, count = firsts.length; index < count; index++) {
      const first = firsts[index] as Body;
      if (seeks(first)) this.#seek(first, mix);
    }
  }

  #seek(first: Body, mix: Mix): void {
    const meeting = this.#meeting;
    const seconds = this.#seconds.flyers;
    // Two of one kind meet once, not once each way.
    const start = this.#firsts === this.#seconds ? seconds.indexOf(first) + 1 : 0;
    for (let index = start, count = seconds.length; index < count; index++) {
      const second = seconds[index] as Body;
      if (second.alive && second.visible && meeting.touch(first, second, mix.field)) {
        meeting.act(first, second, mix);
        if (!seeks(first)) return;
      }
    }
  }
}

function seeks(body: Body): boolean {
  return body.seeking && body.alive && body.visible;
}
