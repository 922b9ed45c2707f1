import type { GameStatus } from '../machines/cabinet-chart/context.ts';
import type { Playback } from '../session/playback.ts';
import type { Cue, LiveSession } from '../session/session.ts';
import { type Play, type ShownSession, show } from './play.ts';

/** The scrubber moves once in so many ticks, since each move is a render. */
const TICKS_BETWEEN_MOVES = 10;

/** A run being watched, at any speed. */
export class Replay implements Play {
  readonly view: ShownSession;
  /** It waits at its end for the visitor. */
  readonly over = false;
  status: GameStatus;
  cues: Cue[] = [];
  readonly #playback: Playback<LiveSession>;
  readonly #speed: () => number;
  /** The part of a frame that is due. */
  #owed = 0;
  #ticks = 0;

  constructor(playback: Playback<LiveSession>, speed: () => number) {
    this.#playback = playback;
    this.#speed = speed;
    this.view = show(this);
    this.status = this.#read();
  }

  get session(): LiveSession {
    return this.#playback.session;
  }

  tick(): void {
    const { session, status } = this;
    this.cues = [];
    for (this.#owed += this.#speed(); this.#owed >= 1; this.#owed--) {
      this.#playback.step();
      this.cues.push(...session.cues);
    }
    const changed = session.phase !== status.phase || session.hud !== status.hud || session.banner !== status.banner;
    if (changed || this.#playback.over || ++this.#ticks % TICKS_BETWEEN_MOVES === 0) this.status = this.#read();
  }

  async seek(frame: number, signal: AbortSignal): Promise<GameStatus> {
    await this.#playback.seek(frame, signal);
    this.cues = [];
    this.status = this.#read();
    return this.status;
  }

  #read(): GameStatus {
    const { phase, hud, banner, ended, options, frame } = this.session;
    return { phase, hud, banner, ended, goal: options.goal, position: frame };
  }
}
