import { createActor } from 'xstate';
import { version } from '../../package.json';
import type { Buttons } from '../core/buttons.ts';
import type { Driver } from '../core/driver.ts';
import type { Game } from '../core/game.ts';
import type { Banner, Hud, View } from '../core/view.ts';
import type { Inspector } from '../machines/frame-actor.ts';
import { FrameClock } from '../machines/frame-clock.ts';
import { gameMachine, withPace } from '../machines/game-machine.ts';
import { DEFAULT_OPTIONS, type GameOptions } from '../session/options.ts';
import { LiveSession, type Session, viewOf } from '../session/session.ts';
import type { Milestone } from './cabinet-state.ts';
import { tableName } from './scores.ts';

/** How a visitor's game ended, with all that it takes to play it again. */
export interface GameResult {
  /** The game's id. */
  readonly game: string;
  /** The best score, and the wave that its player reached. */
  readonly score: number;
  readonly wave: number;
  /** Each player's score. */
  readonly scores: readonly number[];
  /** False if the game did not start with the standard lives and wave, or any of it was played at the slower speed. */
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
  /** As much of them as the overlay shows. */
  readonly hud: Hud;
  readonly banner: Banner | null;
  readonly over: boolean;
  /** Lets a frame of the cabinet's pass. */
  step(readButtons: () => Buttons, slow: boolean): void;
}

/** So that even a still picture of the demo shows a game under way. */
const HEAD_START = 3.5 * 60;
/** The demo stays on screen for this long after its explosion. */
const LINGER = 64;

/** An ordinary session whose buttons come from a Driver, until its first life is lost. */
export class Demo implements Play {
  readonly session: Session;
  readonly view: View;
  hud: Hud;
  readonly banner = null;
  /** Another may take over at any time. */
  driver: Driver;
  #lingered = 0;

  constructor(game: Game, driver: Driver, seed: number, inspect: Inspector) {
    this.session = startSession(game, { ...DEFAULT_OPTIONS, seed, lives: 1 }, inspect);
    this.view = viewOf(this.session);
    this.driver = driver;
    this.hud = this.session.hud;
    for (let frame = 0; frame < HEAD_START; frame++) this.step();
  }

  get over(): boolean {
    return this.#lingered >= LINGER;
  }

  step(): void {
    if (this.session.phase === 'gameOver') this.#lingered++;
    this.session.step(this.driver(this.view));
    if (this.session.hud.score !== this.hud.score) this.hud = this.session.hud;
  }
}

/** A visitor's game, with its buttons recorded. */
export class Match implements Play {
  readonly session: Session;
  readonly view: View;
  milestone: Milestone;
  /** The wave that each player has reached. */
  readonly #waves: number[] = [];
  #tape = new Uint8Array(4096);
  #ticks = 0;
  #slowed = false;

  constructor(game: Game, options: GameOptions, inspect: Inspector) {
    this.session = startSession(game, options, inspect);
    this.view = viewOf(this.session);
    this.milestone = { type: 'started', hud: this.session.hud };
  }

  get over(): boolean {
    return this.session.phase === 'gameOver';
  }

  get hud(): Hud {
    return this.session.hud;
  }

  get banner(): Banner | null {
    return this.session.banner;
  }

  /** The high-score table that it belongs in. */
  get table(): string {
    return tableName(this.session.game.id, this.session.options, this.#slowed);
  }

  step(readButtons: () => Buttons, slow: boolean): void {
    const { session } = this;
    if (this.over) {
      session.step();
      return;
    }
    this.#slowed ||= slow;
    // The slower speed leaves out every third frame, so the rules and the recording are the same at both speeds.
    if (slow && ++this.#ticks % 3 === 0) return;
    const before = session.hud;
    session.step(this.#record(readButtons()));
    const { hud } = session;
    this.#waves[hud.player - 1] = hud.wave;
    const type = this.over ? 'ended' : milestoneBetween(before, hud);
    if (type) this.milestone = { type, hud };
  }

  result(): GameResult {
    const { game, hud, options, frame } = this.session;
    const score = Math.max(...hud.scores);
    return {
      game: game.id,
      score,
      wave: this.#waves[hud.scores.indexOf(score)] ?? options.wave,
      scores: [...hud.scores],
      ranked: this.table === game.id,
      version,
      options,
      buttons: this.#tape.slice(0, frame),
    };
  }

  #record(buttons: Buttons): Buttons {
    const { frame } = this.session;
    if (frame === this.#tape.length) {
      const longer = new Uint8Array(2 * frame);
      longer.set(this.#tape);
      this.#tape = longer;
    }
    this.#tape[frame] = buttons;
    return buttons;
  }
}

function milestoneBetween(before: Hud, now: Hud): Milestone['type'] | undefined {
  if (now.player !== before.player) return 'playerUp';
  if (now.lives < before.lives) return 'lifeLost';
  return now.wave > before.wave ? 'newWave' : undefined;
}

function startSession(game: Game, options: GameOptions, inspect: Inspector): Session {
  const { seed: _, ...input } = options;
  const clock = new FrameClock();
  const actor = createActor(gameMachine.provide(withPace(game.pace)), { id: 'game', input, clock, inspect });
  return new LiveSession(game, options, actor, clock);
}
