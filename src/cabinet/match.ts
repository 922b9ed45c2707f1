import { version } from '../../package.json';
import type { Buttons } from '../core/buttons.ts';
import type { GameOptions } from '../core/options.ts';
import type { Picture } from '../core/picture.ts';
import type { Ending, Hud } from '../core/view.ts';
import type { GameStatus, Milestone } from '../machines/cabinet-chart/context.ts';
import type { Run } from '../session/run.ts';
import type { LiveSession } from '../session/session.ts';
import { type Play, type ShownSession, show } from './play.ts';
import { newId, tableName } from './scores.ts';

/** How a visitor's game ended, with all that it takes to play it again. */
export interface GameResult {
  /** The game's id. */
  readonly game: string;
  /** The best score, and the wave that its player reached. */
  readonly score: number;
  readonly wave: number;
  /** Each player's score. */
  readonly scores: readonly number[];
  readonly ended?: Ending;
  /** False if the game did not start with the standard options, or any of it was played at the slower speed. */
  readonly ranked: boolean;
  /** The version of this package. Its engine, given `options` and `buttons`, reproduces the score. */
  readonly version: string;
  /** The version of the game's rules. */
  readonly rules?: number;
  readonly options: GameOptions;
  /** A byte for each frame. */
  readonly buttons: Uint8Array;
}

/** The other side in a race, a frame at a time. */
export interface Rival {
  readonly score: number;
  readonly finalScore: number;
  step(): void;
  addTo(picture: Picture): void;
}

/** In frames. A shorter wait is over before a sign could be read. */
const OVERDUE = 45;

/** A visitor's game, with its buttons recorded. */
export class Match implements Play {
  readonly id = newId(1);
  readonly session: LiveSession;
  readonly view: ShownSession;
  status: GameStatus;
  /** Whether any of it was played at the slower speed. */
  slowed = false;
  readonly #rival: Rival | undefined;
  #tape = new Uint8Array(4096);
  #ticks = 0;

  constructor(session: LiveSession, rival?: Rival) {
    const { phase, hud, banner } = session;
    this.session = session;
    this.view = show(this, (picture) => this.over || rival?.addTo(picture));
    this.#rival = rival;
    this.status = {
      phase,
      hud,
      banner,
      waiting: false,
      goal: session.options.goal,
      rival: rival?.score,
      milestone: { type: 'started', hud },
    };
  }

  get over(): boolean {
    return this.status.phase === 'gameOver';
  }

  /** The high-score table that it belongs in. */
  get table(): string {
    return tableName(this.session.game.id, this.session.options, this.slowed);
  }

  tick(readButtons: () => Buttons, slow: boolean): void {
    if (this.over) {
      this.session.step();
      return;
    }
    this.slowed ||= slow;
    // The slower speed leaves out every third frame, so the rules and the recording are the same at both speeds.
    if (!slow || ++this.#ticks % 3 > 0) this.step(readButtons());
  }

  step(buttons: Buttons): void {
    const { session, status: before } = this;
    session.step(this.#record(buttons));
    this.#rival?.step();
    const { phase, hud, banner } = session;
    const waiting = session.overdue > OVERDUE;
    const rival = phase === 'gameOver' ? this.#rival?.finalScore : this.#rival?.score;
    const same = phase === before.phase && hud === before.hud && banner === before.banner;
    if (same && waiting === before.waiting && rival === before.rival) return;
    const type = phase === 'gameOver' ? 'ended' : milestoneBetween(before.hud, hud);
    const unannounced = type === 'playerUp' && before.banner !== 'playerOut' && session.turn.afterLastLife;
    const playerOut = unannounced ? before.hud.player : phase === 'respawning' ? before.playerOut : undefined;
    const milestone = type ? { type, hud } : before.milestone;
    this.status = { ...before, phase, hud, banner, waiting, rival, playerOut, milestone, ended: session.ended };
  }

  /** The game so far. */
  run(): Run {
    const { game, options, frame } = this.session;
    return { game: game.id, rules: game.rules, options, buttons: this.#tape.slice(0, frame) };
  }

  result(): Required<GameResult> {
    return { ...this.run(), ...this.session.outcome(), ranked: this.table === this.session.game.id, version };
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
