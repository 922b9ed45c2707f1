import { version } from '../../package.json';
import type { Buttons } from '../core/buttons.ts';
import type { Driver } from '../core/driver.ts';
import type { Game } from '../core/game.ts';
import type { View } from '../core/view.ts';
import { DEFAULT_OPTIONS, type GameOptions } from './options.ts';
import { LiveSession, type Session, viewOf } from './session.ts';

/** How a visitor's game ended, with all that it takes to play it again. */
export interface GameResult {
  /** The game's id. */
  readonly game: string;
  /** The best score, and the wave that its player reached. */
  readonly score: number;
  readonly wave: number;
  /** Each player's score. */
  readonly scores: readonly number[];
  /** False if the game did not start with the standard lives and wave. */
  readonly ranked: boolean;
  /** The version of this package. Its engine, given `options` and `buttons`, reproduces the score. */
  readonly version: string;
  readonly options: GameOptions;
  /** A byte for each frame. */
  readonly buttons: Uint8Array;
}

/** What the cabinet has on screen: a session, and whoever holds its buttons. */
export interface Play {
  readonly session: Session;
  readonly view: View;
  readonly over: boolean;
  step(buttons: Buttons): void;
}

/** So that even a still picture of the demo shows a game under way. */
const HEAD_START = 3.5 * 60;
/** The demo stays on screen for this long after its explosion. */
const LINGER = 64;

/** An ordinary session whose buttons come from a Driver, until its first life is lost. */
export class Demo implements Play {
  readonly session: Session;
  readonly view: View;
  readonly #driver: Driver;
  #lingered = 0;

  constructor(game: Game, driver: Driver, seed: number) {
    this.session = new LiveSession(game, { ...DEFAULT_OPTIONS, seed, lives: 1 });
    this.view = viewOf(this.session);
    this.#driver = driver;
    for (let frame = 0; frame < HEAD_START; frame++) this.step();
  }

  get over(): boolean {
    return this.#lingered >= LINGER;
  }

  step(): void {
    if (this.session.phase === 'gameOver') this.#lingered++;
    this.session.step(this.#driver(this.view));
  }
}

/** A visitor's game, with its buttons recorded. */
export class Match implements Play {
  readonly session: Session;
  readonly view: View;
  /** The wave that each player has reached. */
  readonly #waves: number[] = [];
  #tape = new Uint8Array(4096);

  constructor(game: Game, options: GameOptions) {
    this.session = new LiveSession(game, options);
    this.view = viewOf(this.session);
  }

  get over(): boolean {
    return this.session.phase === 'gameOver';
  }

  step(buttons: Buttons): void {
    const { session } = this;
    if (session.frame === this.#tape.length) {
      const longer = new Uint8Array(2 * this.#tape.length);
      longer.set(this.#tape);
      this.#tape = longer;
    }
    this.#tape[session.frame] = buttons;
    session.step(buttons);
    this.#waves[session.hud.player - 1] = session.hud.wave;
  }

  result(): GameResult {
    const { game, hud, options, frame } = this.session;
    const score = Math.max(...hud.scores);
    return {
      game: game.id,
      score,
      wave: this.#waves[hud.scores.indexOf(score)] ?? options.wave,
      scores: [...hud.scores],
      ranked: options.lives === DEFAULT_OPTIONS.lives && options.wave === DEFAULT_OPTIONS.wave,
      version,
      options,
      buttons: this.#tape.slice(0, frame),
    };
  }
}
