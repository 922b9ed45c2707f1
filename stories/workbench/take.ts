import { type Buttons, createDriver, type Driver, type SessionOptions } from '../../src/engine.ts';
import { type Scene, scene } from '../../src/testing/index.ts';
import { type Entry, Logbook } from './logbook.ts';

/** How many frames before a hit to stop. */
export const RUN_UP = 12;
/** Ten minutes of play. */
const LONGEST_SEARCH = 36_000;

/** One game, and the tape of its buttons. Nothing else is saved: going back is playing the tape again from the coin. */
export class Take {
  scene!: Scene;
  readonly tape: Buttons[] = [];
  readonly #options: SessionOptions;
  #driver!: Driver;
  #logbook!: Logbook;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#insertCoin();
  }

  get log(): readonly Entry[] {
    return this.#logbook.entries;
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
    const { frame, session } = this.scene;
    // The Driver has a memory, so it watches every frame, whoever plays it.
    const advice = this.#driver(session);
    if (held !== undefined) this.tape.length = frame;
    this.tape[frame] ??= held ?? advice;
    this.scene.run(1, this.tape[frame]);
  }

  seek(frame: number): void {
    if (frame < this.scene.frame) this.#insertCoin();
    this.#playUntil(() => this.scene.frame >= frame, frame);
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

  #playUntil(reached: () => unknown, limit = LONGEST_SEARCH): void {
    for (let left = limit; left > 0 && !this.over && !reached(); left--) this.step();
  }

  #insertCoin(): void {
    const logbook = new Logbook();
    // The machine starts, and is heard, before there is a scene to ask.
    let started: Scene | undefined;
    started = scene({ ...this.#options, inspect: (news) => logbook.hear(news, started?.frame ?? 0) });
    this.scene = started;
    this.#logbook = logbook;
    this.#driver = createDriver(this.#options.game);
  }
}
