import { expect, test } from 'vitest';
import { bricks } from '../../examples/bricks/bricks.ts';
import { COURSES } from '../../scripts/generators/train/courses.ts';
import { createMasher } from '../../scripts/generators/train/masher.ts';
import { search } from '../../scripts/generators/train/search.ts';
import { asteroids, createDriver, type Driver, invaders, reskin } from '../../src/engine.ts';
import asteroidsWeights from '../../src/games/asteroids/ace/learned.json';
import invadersWeights from '../../src/games/invaders/ace/learned.json';
import { scene } from '../../src/testing/index.ts';
import { hitCostsOneLife, mixStaysSmall, nothingLeavesTheField, scoreNeverFalls } from '../properties/invariants.ts';

/** It is handed copies of what a player sees, and nothing that leads back to the session. */
const blinkered =
  (driver: Driver): Driver =>
  (view) => {
    const flyers = view.flyers();
    return driver({
      frame: view.frame,
      phase: view.phase,
      hud: { ...view.hud },
      banner: view.banner,
      flyers: () => flyers,
    });
  };

/** Ten seconds of random buttons, and then the ace, under the eyes of the invariants. */
function takeOver(options, extraLives, frames) {
  const game = scene(options);
  const invariants = [scoreNeverFalls, nothingLeavesTheField, mixStaysSmall(100), hitCostsOneLife({ extraLives })];
  const watchers = invariants.map((invariant) => invariant(game));
  const [masher, ace] = [createMasher(options.seed), blinkered(createDriver(options.game, 'ace'))];
  while (game.frame < frames) {
    game.run(1, game.frame < 600 ? masher : ace);
    for (const watch of watchers) watch(game.session.flyers());
    if (game.phase === 'gameOver') break;
  }
  const deaths = game.phases.filter(({ phase, frame }) => phase === 'playerExploding' && frame > 700).length;
  return { ...game.hud, deaths };
}

test('the ace takes over Space Invaders and clears every height of wave without losing a cannon', () => {
  const { wave, deaths } = takeOver({ game: invaders, seed: 11 }, (score) => Number(score >= 1500), 26_000);
  expect(wave).toBeGreaterThan(9);
  expect(deaths).toBe(0);
});

test("the ace takes over Asteroids and outpaces the human record's 713,000 an hour, gaining ships", () => {
  const { score, lives } = takeOver({ game: asteroids, seed: 11 }, (score) => Math.floor(score / 10_000), 18_000);
  expect(score).toBeGreaterThan(713_000 / 12);
  expect(lives).toBeGreaterThan(3);
});

test.each([invaders, asteroids])(
  'an ace that has played one game of $title plays the next as a new one would',
  (game) => {
    const used = createDriver(game, 'ace');
    scene({ game, seed: 1 }).run(1500, used);
    const play = (ace) => scene({ game, seed: 2 }).run(1500, ace).session.flyers();
    expect(play(used)).toEqual(play(createDriver(game, 'ace')));
  },
);

test('a reskinned game keeps its ace', () => {
  const game = reskin(invaders, { id: 'mine', sprites: { saucer: '##\n##' } });
  expect(scene({ game }).until('waveCleared', { hands: createDriver(game, ' Ace ' as any) }).hud.lives).toBe(3);
});

test('a game with no ace, and an unknown Driver, are refused with what there is', () => {
  expect(() => createDriver(bricks, 'ace')).toThrow('driver must be "rookie", since bricks has no ace');
  expect(() => createDriver(invaders, 'pro' as any)).toThrow('driver must be "rookie" or "ace", not "pro".');
});

test.each([
  ['invaders', invadersWeights],
  ['asteroids', asteroidsWeights],
])('the weights for %s are the ones that training searches for, within its ranges', (game, weights) => {
  const { ranges } = COURSES[game];
  expect(Object.keys(weights)).toEqual(Object.keys(ranges));
  for (const [name, [low, high]] of Object.entries<any>(ranges)) {
    expect(weights[name]).toBeGreaterThanOrEqual(low);
    expect(weights[name]).toBeLessThanOrEqual(high);
  }
});

test('the search climbs to the best weights, by the same steps every time', async () => {
  const course = { ranges: { a: [0, 100], b: [-1, 1] }, episodes: 1 } as any;
  const judge = async (candidates) => candidates.map(({ a, b }) => -Math.abs(a - 80) - 50 * Math.abs(b + 0.5));
  const run = async () => {
    const steps = [];
    for await (const { weights } of search(course, judge)) steps.push(weights);
    return steps;
  };
  const steps = await run();
  expect(Math.abs(steps.at(-1).a - 80)).toBeLessThan(5);
  expect(Math.abs(steps.at(-1).b + 0.5)).toBeLessThan(0.1);
  expect(await run()).toEqual(steps);
});
