import { expect, test } from 'vitest';
import { Rock } from '../../src/games/asteroids/rock.ts';
import { SaucerTimer } from '../../src/games/asteroids/saucer-timer.ts';
import {
  centres,
  count,
  distinct,
  extent,
  ghost,
  launched,
  loadDice,
  moves,
  openSpace,
  parked,
  range,
  rock,
  shoot,
  shootEveryRock,
  sizes,
} from './stage.ts';

test.each([
  ['a large rock pays 20 and splits into two medium ones', 'large', 20, Array(2).fill({ size: 'medium', width: 32 })],
  ['a medium rock pays 50 and splits into two small ones', 'medium', 50, Array(2).fill({ size: 'small', width: 16 })],
  ['a small rock pays 100 and leaves nothing', 'small', 100, []],
] as const)('%s', (_, size, points, pieces) => {
  const game = openSpace();
  shoot(game, rock(size, 200, 200));
  expect(game.hud.score).toBe(points);
  expect(game.seen('asteroid')).toMatchObject(pieces);
  expect(count(game, 'playerShot')).toBe(0);
});

test('a large rock and all its pieces take 7 hits and pay 520', () => {
  const game = openSpace().with(rock('large', 200, 200));
  expect([shootEveryRock(game), game.hud.score]).toEqual([7, 520]);
});

test('the whole first wave takes 28 hits and pays 2,080', () => {
  const game = ghost(launched().without(SaucerTimer));
  let hits = 0;
  // With pauses, since explosions take up room that pieces need.
  for (; game.mix.one(Rock); hits++) game.runTo(shoot(game, game.mix.one(Rock) as Rock) + 10);
  expect([hits, game.hud.score]).toEqual([28, 2080]);
});

/** Breaks 400 large rocks of this velocity, and gives the places and then the velocities of each one's pieces. */
function splits(dx: number, dy: number) {
  const game = openSpace().with(...parked(1));
  return range(1, 400).map(() => {
    game.without(Rock).run(2);
    shoot(game, rock('large', 200, 200, dx, dy));
    return { places: centres(game, 'asteroid'), velocities: moves(game, 'asteroid') };
  });
}

test('the pieces start where the rock was, one nudged sideways and one up or down', () => {
  const nudges = splits(0, 0).map(({ places }) => places.map(({ x, y }) => ({ x: x - 200, y: y - 200 })));
  expect(distinct(nudges.flatMap(([first, second]) => [first.y, second.x]))).toEqual([0]);
  const [, furthest] = extent(nudges.flatMap(([first, second]) => [Math.abs(first.x), Math.abs(second.y)]));
  expect(furthest).toBe(7.875);
});

test.each([
  [
    'pieces of a still rock move 0.75 to 2 on each axis',
    0,
    0,
    [...range(-16, -6), ...range(6, 15)],
    [...range(-15, -6), ...range(6, 16)],
  ],
  ["pieces take on their rock's velocity", 1.5, -1.5, [-6, ...range(6, 27)], [...range(-27, -6), 6]],
  ['no piece is faster than 3.875 on an axis', -3.875, 3.875, range(-31, -16), range(16, 31)],
])('%s', (_, dx, dy, eighthsAcross, eighthsDown) => {
  const velocities = splits(dx, dy).flatMap((split) => split.velocities);
  expect(distinct(velocities.map(({ x }) => 8 * x))).toEqual(eighthsAcross);
  expect(distinct(velocities.map(({ y }) => 8 * y))).toEqual(eighthsDown);
});

test('a piece that would stand still goes right and up', () => {
  // The lowest kick is -2 across and -1.875 down.
  const game = loadDice(openSpace(), 0);
  shoot(game, rock('large', 200, 200, 2, 1.875));
  expect(moves(game, 'asteroid')).toEqual(Array(2).fill({ x: 0.75, y: -0.75 }));
});

test('the two pieces go their own ways', () => {
  const alike = splits(0, 0).filter(({ velocities: [one, other] }) => one.x === other.x && one.y === other.y);
  expect(alike.length).toBeLessThan(20);
});

test('rocks pass through each other and across the edges, without spinning or changing course', () => {
  const game = openSpace().with(rock('large', 1000, 10, 1, -1), rock('medium', 24, 730, -1, 1));
  for (const _ of range(1, 100))
    expect(moves(game, 'asteroid')).toEqual([
      { x: 1, y: -1 },
      { x: -1, y: 1 },
    ]);
  expect(centres(game, 'asteroid')).toEqual([
    { x: 76, y: 678 },
    { x: 948, y: 62 },
  ]);
  expect(game.mix.all(Rock).map(({ turns }) => turns)).toEqual([0, 0]);
});

test('rocks come in four outlines', () => {
  const shapes = range(1, 5).flatMap((seed) =>
    launched({ seed, wave: 5 })
      .mix.all(Rock)
      .map(({ shape }) => shape),
  );
  expect(new Set(shapes).size).toBe(4);
});

test('a rock astride a corner is listed once and drawn four times', () => {
  const game = openSpace().with(rock('large', 10, 760));
  expect(game.seen('asteroid')).toMatchObject([{ x: -22, y: 728 }]);
  const { outlines } = game.session.picture();
  const marks = range(0, outlines.count - 1).map((index) => outlines.at(index));
  const places = marks.filter(({ id }) => id === game.seen('asteroid')[0].id).map(({ x, y }) => `${x},${y}`);
  expect(places.sort()).toEqual(['10,-8', '10,760', '1034,-8', '1034,760']);
});

test('a broken rock leaves a still explosion for 38 frames', () => {
  const game = openSpace();
  const hit = shoot(game, rock('small', 200, 200, 2, 1));
  expect(centres(game.runTo(hit + 37), 'explosion')).toEqual([{ x: 202, y: 201 }]);
  expect(count(game.run(), 'explosion')).toBe(0);
});

test.each([
  ['with 25 rocks flying, a large one still splits in two', 25, 2],
  ['with 26 flying, it leaves only one piece and pays the same', 26, 1],
])('%s', (_, flying, pieces) => {
  const game = openSpace().with(...parked(flying - 1));
  shoot(game, rock('large', 200, 200));
  expect(sizes(game).filter((size) => size === 'medium')).toHaveLength(pieces);
  expect([count(game, 'asteroid'), game.hud.score]).toEqual([26, 20]);
});

test('explosions take up room too, so a rock may leave no piece at all', () => {
  const game = openSpace().with(...parked(24), rock('large', 800, 600));
  const second = game.mix.all(Rock).at(-1) as Rock;
  shoot(game, rock('large', 200, 200));
  shoot(game, second);
  expect([count(game, 'asteroid'), game.hud.score]).toEqual([25, 40]);
});
