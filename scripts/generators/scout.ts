// Finds the liveliest moments of a game, for the README's pictures.
import { createDriver, createSession } from '../../src/engine.ts';
import type { ArcadeProps, GameName } from '../../src/index.ts';

interface Subject {
  readonly game: GameName;
  readonly wave: number;
}

export interface Take {
  readonly props: ArcadeProps;
  readonly buttons: readonly number[];
  /** The frame to start on. */
  readonly frame: number;
}

interface Moment {
  readonly playing: boolean;
  readonly bursts: number;
  readonly shots: number;
  readonly saucer: boolean;
  /** How full the field is: the logarithm of the area that flyers cover. */
  readonly fullness: number;
}

/** Rehearses a few games with no screen, for the run of `length` frames in play that `rate` likes best. */
export function scout({ game, wave }: Subject, length: number, rate: (run: Moment[]) => number): Take {
  let best = { rating: 0, take: {} as Take };
  for (let seed = 0; seed < 12; seed++) {
    const props = { game, wave, seed };
    const session = createSession(props);
    const driver = createDriver(game);
    const buttons: number[] = [];
    const moments: Moment[] = [];
    while (session.frame < 3600 && session.phase !== 'gameOver') {
      buttons.push(driver(session));
      session.step(buttons.at(-1));
      const flyers = session.flyers();
      moments.push({
        playing: session.phase === 'playing' && flyers.some(({ kind }) => kind === 'player'),
        bursts: session.picture().bursts.count,
        shots: flyers.filter(({ kind }) => kind.endsWith('Shot')).length,
        saucer: flyers.some(({ kind, x }) => kind === 'saucer' && Math.abs(x / session.game.field.width - 0.5) < 0.3),
        fullness: Math.log(flyers.reduce((area, { width, height }) => area + width * height, 1)),
      });
      const run = moments.slice(-length);
      const rating = run.length === length && run.every(({ playing }) => playing) ? rate(run) : 0;
      if (rating > best.rating) best = { rating, take: { props, buttons, frame: session.frame - length } };
    }
  }
  return best.take;
}

/** A saucer in view, shots in the air, a full field, and debris that has had a moment to spread. */
export function rateStill(run: Moment[]): number {
  const { saucer, shots, fullness } = run.at(-1) as Moment;
  const bursts = run.slice(-12, -7).reduce((sum, moment) => sum + moment.bursts, 0);
  return 10 * Number(saucer) + 8 * Math.min(bursts, 2) + shots + 16 * fullness;
}

/** Plenty blowing up, with a saucer in view and a full field. */
export function rateFilm(run: Moment[]): number {
  return run.reduce((sum, { bursts, saucer, fullness }) => sum + 40 * bursts + Number(saucer) + 3 * fullness, 0);
}
