import { Random } from '../../../src/core/random.ts';
import type { Driver } from '../../../src/engine.ts';
import { createAce as createAsteroidsAce } from '../../../src/games/asteroids/ace/index.ts';
import type { Weights as AsteroidsWeights } from '../../../src/games/asteroids/ace/weights.ts';
import type { GameName } from '../../../src/games/catalogue.ts';
import { createAce as createInvadersAce } from '../../../src/games/invaders/ace/index.ts';
import type { Weights as InvadersWeights } from '../../../src/games/invaders/ace/weights.ts';
import { type Scene, scene } from '../../../src/testing/scene.ts';
import { createMasher } from './masher.ts';

export type Weights = Readonly<Record<string, number>>;
type Range = readonly [low: number, high: number];

/** What one game's ace is trained on. */
export interface Course {
  /** Where to search for each weight. */
  readonly ranges: Readonly<Record<string, Range>>;
  /** How many episodes judge one candidate. */
  readonly episodes: number;
  /** Plays one short, hard episode, and says how well it went. */
  play(weights: Weights, seed: number): number;
}

/** Points won, less a price for each life lost. */
function earnings(game: Scene, ace: Driver, price: number, done: () => boolean): number {
  const { score } = game.hud;
  const before = game.phases.length;
  while (!done() && game.phase !== 'gameOver') game.run(1, ace);
  const deaths = game.phases.slice(before).filter(({ phase }) => phase === 'playerExploding').length;
  return game.hud.score - score - price * deaths;
}

export const COURSES: Readonly<Record<GameName, Course>> = {
  /** The lowest wave under the fastest fire, taken over after a masher has wasted up to six seconds of it. */
  invaders: {
    ranges: {
      lowRow: [0, 80],
      urgency: [0, 200],
      leadingColumn: [-40, 80],
      trailingColumn: [-40, 80],
      leftFirst: [-60, 60],
      digging: [0, 120],
      diggingDepth: [0, 12],
      fearOfAmbush: [0, 200],
      uneaseUnderLow: [0, 6],
      elbowRoom: [0, 20],
      doubtOfCover: [0, 200],
    } satisfies Record<keyof InvadersWeights, Range>,
    episodes: 10,
    play(weights, seed) {
      const game = scene({ game: 'invaders', seed, wave: 7, lives: 99 });
      game.mix.report.score(3100);
      game.until('playing').run(new Random(seed).between(0, 360), createMasher(seed));
      const ace = createInvadersAce(weights as unknown as InvadersWeights);
      // Landings are too rare to learn from, so each moment that the rack spends low counts against it too.
      let peril = 0;
      const watched: Driver = (view) => {
        const drops = view.frame % 10 === 0 ? Math.max(184, ...game.seen('invader').map(({ y }) => y)) / 8 - 23 : 0;
        peril += 5 * drops * drops;
        return ace(view);
      };
      const points = earnings(game, watched, 1000, () => game.phase === 'waveCleared' || game.hud.wave > 7);
      // A landing ends the game, however many lives are left.
      return points - peril - (game.phase === 'gameOver' ? 2000 : 0) - game.frame / 20;
    },
  },

  /** Forty seconds of the fullest wave, with a score at which the small saucer's aim is at its best. */
  asteroids: {
    ranges: {
      distance: [0, 2],
      saucerFirst: [-20, 100],
      threat: [0, 120],
      margin: [0, 60],
      smallFirst: [-20, 20],
      largeLast: [-20, 20],
      loyalty: [0, 20],
      shotsAtLarge: [0.1, 4],
      shotsAtMedium: [0.1, 4],
      shotsAtSaucer: [0.1, 4],
      lastShotRange: [5, 68],
    } satisfies Record<keyof AsteroidsWeights, Range>,
    episodes: 6,
    play(weights, seed) {
      const game = scene({ game: 'asteroids', seed, wave: 5, lives: 99 });
      game.mix.report.score(35_000);
      game.until('playing').run(120, createMasher(seed));
      const end = game.frame + 2400;
      return earnings(game, createAsteroidsAce(weights as unknown as AsteroidsWeights), 3000, () => game.frame >= end);
    },
  },
};
