import type { Flyer, Kind } from '../core/flyer.ts';
import type { Mix } from '../core/mix.ts';
import { wholeNumber } from '../core/validate.ts';
import { type FlyerView, type Hud, PHASES, type Phase } from '../core/view.ts';
import { createSession, type SessionOptions } from '../session/create.ts';
import { type Cue, type LiveSession, mixOf, type Session } from '../session/session.ts';
import { buttonsOf, type Hands, type UntilOptions, waitUntil } from './until.ts';

/** A real session, with the lid off: put flyers in, let frames pass, and ask what is in the mix. */
export class Scene {
  readonly session: Session;
  /** Every cue so far. */
  readonly cues: (Cue & { readonly frame: number })[] = [];
  /** Every phase so far, with the frame on which it began. */
  readonly phases: { readonly phase: Phase; readonly frame: number }[];

  constructor(options: SessionOptions) {
    this.session = createSession(options);
    this.phases = [{ phase: this.phase, frame: 0 }];
  }

  /** The mix of whoever is up. */
  get mix(): Mix {
    return mixOf(this.session as LiveSession);
  }

  get frame(): number {
    return this.session.frame;
  }

  get phase(): Phase {
    return this.session.phase;
  }

  get hud(): Hud {
    return this.session.hud;
  }

  /** What a player sees of one kind. */
  seen(kind: string): FlyerView[] {
    return this.session.flyers().filter((flyer) => flyer.kind === kind);
  }

  with(...flyers: readonly Flyer[]): this {
    this.mix.add(...flyers);
    return this;
  }

  /** Takes every flyer of these kinds out of the mix. */
  without(...kinds: readonly Kind[]): this {
    for (const kind of kinds) this.mix.remove(...this.mix.all(kind));
    return this;
  }

  /** Lets frames pass. */
  run(frames = 1, hands: Hands = 0): this {
    for (let left = wholeNumber('frames', 0, 1e9, frames); left > 0; left--) {
      this.session.step(buttonsOf(hands, this.session));
      const { frame, phase } = this;
      for (const cue of this.session.cues) this.cues.push({ ...cue, frame });
      if (phase !== this.phases.at(-1)?.phase) this.phases.push({ phase, frame });
    }
    return this;
  }

  /** Lets frames pass up to and including this one. */
  runTo(frame: number, hands: Hands = 0): this {
    return this.run(wholeNumber('frame', this.frame, 1e9, frame) - this.frame, hands);
  }

  /**
   * Plays until a phase comes or a condition holds.
   * @throws Error that tells what happened instead, at the limit or at game over.
   */
  until(goal: Phase | ((scene: this) => unknown), options?: UntilOptions): this {
    waitUntil(
      {
        phases: PHASES,
        subject: this,
        phase: () => this.phase,
        view: () => this.session,
        stuck: () => (this.phase === 'gameOver' ? 'the game is over' : undefined),
        step: (hands) => this.run(1, hands),
      },
      goal,
      options,
    );
    return this;
  }
}

/**
 * @example
 * scene({ game: invaders, lives: 1 }).until('gameOver').hud.lives; // 0
 */
export function scene(options: SessionOptions): Scene {
  return new Scene(options);
}
