import { version } from '../../package.json';
import type { Buttons } from '../core/buttons.ts';
import type { GameOptions } from '../core/options.ts';
import type { Hud, View } from '../core/view.ts';
import type { GameStatus, Milestone } from '../machines/cabinet-chart/context.ts';
import { type LiveSession, viewOf } from '../session/session.ts';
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

/** In frames. A shorter wait is over before a sign could be read. */
const OVERDUE = 45;

/** A visitor's game, with its buttons recorded. */
export class Match {
  readonly session: LiveSession;
  readonly view: View;
  /** It is a new object only when something in it has changed. */
  status: GameStatus;
  /** The wave that each player has reached. */
  readonly #waves: number[] = [];
  #tape = new Uint8Array(4096);
  #ticks = 0;
  #slowed = false;

  constructor(session: LiveSession) {
    const { phase, hud, banner } = session;
    this.session = session;
    this.view = viewOf(session);
    this.status = { phase, hud, banner, waiting: false, milestone: { type: 'started', hud } };
  }

  get over(): boolean {
    return this.status.phase === 'gameOver';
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
    session.step(this.#record(readButtons()));
    const { phase, hud, banner } = session;
    const before = this.status;
    this.#waves[hud.player - 1] = hud.wave;
    const waiting = session.overdue > OVERDUE;
    if (phase === before.phase && hud === before.hud && banner === before.banner && waiting === before.waiting) return;
    const type = phase === 'gameOver' ? 'ended' : milestoneBetween(before.hud, hud);
    const unannounced = type === 'playerUp' && before.banner !== 'playerOut' && session.turn.afterLastLife;
    const playerOut = unannounced ? before.hud.player : phase === 'respawning' ? before.playerOut : undefined;
    this.status = { ...before, phase, hud, banner, waiting, playerOut, ...(type && { milestone: { type, hud } }) };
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
