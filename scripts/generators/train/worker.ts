import type { GameName } from '../../../src/games/catalogue.ts';
import { COURSES, type Weights } from './courses.ts';
import { serve } from './pool.ts';

export interface Episode {
  readonly game: GameName;
  readonly weights: Weights;
  readonly seed: number;
}

serve(({ game, weights, seed }: Episode) => COURSES[game].play(weights, seed));
