import { type Buttons, createDriver, type Driver, type Phase, type SessionOptions } from '../../src/engine.ts';
import { Playback, type Steppable } from '../../src/session/playback.ts';
import { type Scene, scene } from '../../src/testing/index.ts';
import { type Entry, Logbook } from './logbook.ts';

/** How many frames before a hit to stop. */
export const RUN_UP = 12;
/** Ten minutes of play. */
const LONGEST_SEARCH = 36_000;

/** One playing of a take, from the coin, with its log. */
class Pass implements Steppable {
  readonly logbook = new Logbook();
  readonly scene: Scene;
  readonly #driver: Driver;
  /** The buttons that the Driver would hold in the next frame. It has a memory, so it watches every one, whoever plays. */
  advice: Buttons;

  constructor(options: SessionOptions) {
    // The machine starts, and is heard, before there is a scene to ask.
    this.scene = scene({ ...options, inspect: (news) => this.logbook.hear(news, this.scene?.frame ?? 0) });
    this.#driver = createDriver(options.game);
    this.advice = this.#driver(this.scene.session);
  }

  get frame(): number {
    return this.scene.frame;
  }

  get phase(): Phase {
    return this.scene.phase;
  }

  step(buttons?: Buttons): void {
    this.scene.run(1, buttons);
    this.advice = this.#driver(this.scene.session);
  }
}

/** One game, and the tape of its buttons. It seeks as a replay does. */
export class Take {
  readonly tape: Buttons[] = [];
  readonly #playback: Playback<Pass>;

  constructor(options: SessionOptions) {
    this.#playback = new Playback(() => new Pass(options), this.tape);
  }

  get scene(): Scene {
    return this.#playback.session.scene;
  }

  get log(): readonly Entry[] {
    return this.#playback.session.logbook.entries;
  }

  /** The last entry that changed the machine's state. */
  get lastMove(): Entry {
    return this.log.findLast(({ entered }) => entered.length > 0) as Entry;
  }

  get over(): boolean {
    return this.scene.phase === 'gameOver';
  }

  /** Plays one frame of the tape, or at its end the Driver's choice. Buttons given here record over the rest of it. */
  step(held?: Buttons): void {
    if (this.over) return;
    const { frame, advice } = this.#playback.session;
    if (held !== undefined) this.tape.length = frame;
    this.tape[frame] ??= held ?? advice;
    this.#playback.step();
  }

  seek(frame: number): void {
    this.#playback.goTo(Math.max(frame, 0));
  }

  toNextState(): void {
    const { lastMove } = this;
    this.#playUntil(() => this.lastMove !== lastMove);
  }

  /** Plays on to find the next hit, and goes back to just before it. After the last hit comes the first. */
  toNextHit(): void {
    const from = this.scene.frame;
    const hitAfter = (frame: number): Entry | undefined =>
      this.log.find((entry) => entry.event === 'playerHit' && entry.frame > frame);
    this.#playUntil(() => hitAfter(from + RUN_UP));
    const hit = hitAfter(from + RUN_UP) ?? hitAfter(0);
    this.seek(hit ? hit.frame - RUN_UP : from);
  }

  #playUntil(reached: () => unknown): void {
    for (let left = LONGEST_SEARCH; left > 0 && !this.over && !reached(); left--) this.step();
  }
}
