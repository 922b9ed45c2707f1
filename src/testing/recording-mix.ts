import { Body } from '../core/body.ts';
import type { Buttons } from '../core/buttons.ts';
import type { Flyer } from '../core/flyer.ts';
import type { Game } from '../core/game.ts';
import { Mix, type Reports } from '../core/mix.ts';
import { Random } from '../core/random.ts';
import { record, wholeNumber } from '../core/validate.ts';
import type { Hud } from '../core/view.ts';
import type { GameName } from '../games/catalogue.ts';
import { findGame } from '../session/create.ts';
import type { Cue } from '../session/session.ts';

/** What a flyer told the game machine. */
export type Report =
  | { readonly type: 'score'; readonly points: number }
  | { readonly type: 'playerHit'; readonly explosion: Flyer }
  | { readonly type: 'overrun' | 'waveCleared' | 'won' };

export interface RecordingOptions extends Partial<Pick<Hud, 'score' | 'lives' | 'wave'>> {
  readonly seed?: number;
}

/** A mix with no game around it. What its flyers add is written down, and never enters, so they stay alone. */
export class RecordingMix extends Mix {
  readonly added: Flyer[] = [];
  readonly removed: Flyer[] = [];
  readonly cues: readonly Cue[];
  readonly reports: readonly Report[];
  readonly #game: Game;

  constructor(game: Game, { seed = 0, score = 0, lives = 3, wave = 1 }: RecordingOptions = {}) {
    const cues: Cue[] = [];
    const reports: Report[] = [];
    const report: Reports = {
      score: (points) => reports.push({ type: 'score', points }),
      playerHit: (explosion) => reports.push({ type: 'playerHit', explosion }),
      overrun: () => reports.push({ type: 'overrun' }),
      waveCleared: () => reports.push({ type: 'waveCleared' }),
      won: () => reports.push({ type: 'won' }),
    };
    let lastId = 0;
    super(game, {
      random: new Random(seed),
      report,
      status: { hud: { score, lives, wave, player: 1, scores: [score] }, phase: 'playing', banner: null },
      nextId: () => ++lastId,
      cue: (name, x) => cues.push({ name, x }),
      burst: () => {},
    });
    this.cues = cues;
    this.reports = reports;
    this.#game = game;
  }

  /** Really puts flyers in: the one under test, and any that it needs around it. */
  with(...flyers: readonly Flyer[]): this {
    super.add(...flyers);
    return this;
  }

  /** Lets frames pass, with buttons held. */
  run(frames = 1, buttons: Buttons = 0): this {
    for (let left = wholeNumber('frames', 0, 1e9, frames); left > 0; left--) this.step(buttons);
    return this;
  }

  override add(...flyers: readonly Flyer[]): void {
    for (const flyer of flyers) if (flyer instanceof Body) flyer.dress(this.#game.art);
    this.added.push(...flyers);
  }

  override remove(...flyers: readonly Flyer[]): void {
    this.removed.push(...flyers);
    super.remove(...flyers);
  }
}

/**
 * @example
 * const capsule = new TimeCapsule(ball, 3);
 * recordingMix(bricks).with(capsule).run(3).added; // [ball]
 */
export function recordingMix(game: Game | GameName, options: RecordingOptions = {}): RecordingMix {
  return new RecordingMix(findGame(game), record('the options', options, ['seed', 'score', 'lives', 'wave']));
}
