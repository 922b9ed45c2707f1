import type { Buttons } from '../core/buttons.ts';
import type { Session } from './session.ts';

/** A session, or something that holds one and takes note of each step. */
export type Steppable = Pick<Session, 'frame' | 'phase' | 'step'>;

/** How long a seek keeps the page busy at a stretch. */
const SLICE_MS = 16;
const FRAMES_BETWEEN_LOOKS = 50;

/** Recorded buttons, being played. Nothing but the buttons is kept, so going back is playing again from the coin. */
export class Playback<S extends Steppable> {
  session: S;
  readonly #start: () => S;
  readonly #buttons: ArrayLike<Buttons>;
  /** The session that a seek back is bringing up. The old one stays on show until it has arrived. */
  #coming: S | undefined;

  constructor(start: () => S, buttons: ArrayLike<Buttons>) {
    this.#start = start;
    this.#buttons = buttons;
    this.session = start();
  }

  get over(): boolean {
    return this.#isOver(this.session);
  }

  step(): void {
    if (!this.over) this.session.step(this.#buttons[this.session.frame]);
  }

  /** Goes to a frame, or to the end if that comes first. Says whether it got there before `deadline`. */
  goTo(frame: number, deadline = Number.POSITIVE_INFINITY): boolean {
    if (this.session.frame <= frame) this.#coming = undefined;
    else if (!this.#coming || this.#coming.frame > frame) this.#coming = this.#start();
    const session = this.#coming ?? this.session;
    while (session.frame < frame && !this.#isOver(session)) {
      session.step(this.#buttons[session.frame]);
      if (session.frame % FRAMES_BETWEEN_LOOKS === 0 && performance.now() > deadline) return false;
    }
    this.session = session;
    this.#coming = undefined;
    return true;
  }

  /** Goes to a frame a slice at a time, so that the page stays alive. */
  async seek(frame: number, signal?: AbortSignal): Promise<void> {
    while (!this.goTo(frame, performance.now() + SLICE_MS)) {
      await new Promise((resume) => setTimeout(resume));
      signal?.throwIfAborted();
    }
  }

  #isOver({ frame, phase }: S): boolean {
    return phase === 'gameOver' || frame >= this.#buttons.length;
  }
}

/** A session that calls back after each step in which its phase or its hud has changed. */
export function watched(session: Session, onChange: (before: Pick<Session, 'phase' | 'hud'>) => void): Steppable {
  return {
    get frame() {
      return session.frame;
    },
    get phase() {
      return session.phase;
    },
    step(buttons) {
      const { phase, hud } = session;
      session.step(buttons);
      if (session.phase !== phase || session.hud !== hud) onChange({ phase, hud });
    },
  };
}
