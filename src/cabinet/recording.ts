import type { Game } from '../core/game.ts';
import type { Landmark, RunSummary } from '../machines/cabinet-chart/context.ts';
import { Playback, watched } from '../session/playback.ts';
import type { Run } from '../session/run.ts';
import { type LiveSession, mixOf } from '../session/session.ts';
import { startSession } from '../session/start.ts';
import type { Match, Rival } from './match.ts';
import { Replay } from './replay.ts';

const GHOST_OPACITY = 0.4;
/** More would be one smear along the scrubber. */
const MOST_LANDMARKS = 200;

/** A run and the game that it was played on, ready to be watched, raced or continued. */
export class Recording {
  readonly run: Run;
  readonly #game: Game;

  constructor(run: Run, game: Game) {
    this.run = run;
    this.#game = game;
  }

  /** Plays it through, unseen. */
  async summarize(signal: AbortSignal): Promise<RunSummary> {
    const { game, options, buttons } = this.run;
    const session = startSession(this.#game, options);
    const landmarks: Landmark[] = [];
    const noting = watched(session, (before) => {
      const { frame, phase, hud } = session;
      if (phase === 'playerExploding' && before.phase !== phase) landmarks.push({ type: 'death', frame });
      if (hud.player === before.hud.player && hud.wave > before.hud.wave) landmarks.push({ type: 'wave', frame });
    });
    await new Playback(() => noting, buttons).seek(buttons.length, signal);
    const every = Math.ceil(landmarks.length / MOST_LANDMARKS);
    const thinned = landmarks.filter((_, index) => index % every === 0);
    return { game, options, frames: session.frame, score: session.outcome().score, landmarks: thinned };
  }

  watch(speed: () => number): Replay {
    return new Replay(this.#playback(), speed);
  }

  race(finalScore: number): Rival {
    const playback = this.#playback();
    return {
      finalScore,
      get score() {
        return Math.max(...playback.session.hud.scores);
      },
      step: () => playback.step(),
      addTo(picture) {
        if (playback.over) return;
        mixOf(playback.session).eachVisible((body) => body.kind === 'player' && picture.mark(body, GHOST_OPACITY));
      },
    };
  }

  /** Brings a match that has just started up to the last of these buttons. */
  async catchUp(match: Match, signal: AbortSignal): Promise<void> {
    const { session } = match;
    const steppable = {
      get frame() {
        return session.frame;
      },
      get phase() {
        return session.phase;
      },
      step: (buttons = 0) => match.step(buttons),
    };
    await new Playback(() => steppable, this.run.buttons).seek(this.run.buttons.length, signal);
  }

  #playback(): Playback<LiveSession> {
    return new Playback(() => startSession(this.#game, this.run.options), this.run.buttons);
  }
}
