import { Random } from '../../../src/core/random.ts';
import type { Course, Weights } from './courses.ts';

export const GENERATIONS = 12;
const POPULATION = 16;
const ELITE = 4;
/** Of each range, so that the search never stops looking around. */
const LEAST_SPREAD = 0.05;

interface Generation {
  readonly weights: Weights;
  /** The mean fitness of its candidates. */
  readonly fitness: number;
}

/** The mean fitness of each candidate over the same episodes. */
export type Judge = (candidates: readonly Weights[], seeds: readonly number[]) => Promise<number[]>;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** The cross-entropy method: try candidates around a centre, and move the centre to the best of them. */
export async function* search({ ranges, episodes }: Course, judge: Judge): AsyncGenerator<Generation> {
  const random = new Random(1978);
  const names = Object.entries(ranges);
  // Near enough to a bell curve, with no logarithm to differ between machines.
  const noise = (): number => (random.between(0, 999) + random.between(0, 999) + random.between(0, 999) - 1498.5) / 500;
  const weightsAt = (point: readonly number[]): Weights =>
    Object.fromEntries(
      names.map(([name, [low, high]], axis) => [
        name,
        Math.round(100 * (low + (high - low) * (point[axis] ?? 0))) / 100,
      ]),
    );

  let axes = names.map(() => ({ centre: 0.5, spread: 0.3 }));
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const points = Array.from({ length: POPULATION }, () =>
      axes.map(({ centre, spread }) => Math.min(Math.max(centre + spread * noise(), 0), 1)),
    );
    // Fresh episodes each time, so that nothing is learned by heart. All are over a million: lower seeds are left for tests.
    const seeds = Array.from({ length: episodes }, () => random.between(1_000_000, 2_000_000_000));
    const fitness = await judge(points.map(weightsAt), seeds);
    const elite = points
      .map((point, index) => ({ point, fitness: fitness[index] ?? 0 }))
      .sort((one, other) => other.fitness - one.fitness)
      .slice(0, ELITE);
    axes = axes.map(({ centre, spread }, axis) => {
      const values = elite.map(({ point }) => point[axis] ?? 0);
      const scatter = Math.sqrt(mean(values.map((value) => (value - mean(values)) * (value - mean(values)))));
      return {
        centre: 0.3 * centre + 0.7 * mean(values),
        spread: Math.max(0.6 * spread + 0.4 * scatter, LEAST_SPREAD),
      };
    });
    yield { weights: weightsAt(axes.map(({ centre }) => centre)), fitness: mean(fitness) };
  }
}

/** Where the search starts: the middle of every range. */
export function untrained({ ranges }: Course): Weights {
  return Object.fromEntries(Object.entries(ranges).map(([name, [low, high]]) => [name, (low + high) / 2]));
}
