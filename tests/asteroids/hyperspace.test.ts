import { expect, test } from 'vitest';
import { Button } from '../../src/engine.ts';
import type { Scene } from '../../src/testing/index.ts';
import {
  centres,
  changes,
  count,
  distinct,
  facing,
  headingOf,
  jump,
  loadDice,
  moves,
  openSpace,
  parked,
  range,
  rock,
  share,
  shipAt,
  shoot,
} from './stage.ts';

/** With so many rocks about, no jump is fatal. */
const crowded = (): Scene => openSpace().with(...parked(19));

/** Jumps with each of the 32 draws, and lets the ship come back. */
const everyJump = (prepare: () => Scene): Scene[] =>
  range(0, 31).map((draw) => jump(loadDice(prepare(), draw / 32)).run(47));
const fatal = ({ phase }: Scene): boolean => phase === 'playerExploding';

test('the ship vanishes, and is back 47 frames later, at rest and pointing the same way', () => {
  const game = jump(facing(crowded(), 40).run(30, Button.thrust));
  expect([count(game, 'player'), count(game.run(46), 'player'), game.phase]).toEqual([0, 0, 'playing']);
  expect(headingOf(game.run())).toBe(40);
  expect(range(1, 8).flatMap(() => moves(game, 'player'))).toEqual(Array(8).fill({ x: 0, y: 0 }));
});

test('no trace of its old speed is left', () => {
  const [fast, still] = [Button.thrust, 0].map((buttons) => jump(crowded().run(30, buttons)).run(47));
  const course = (game: Scene) => range(1, 30).flatMap(() => moves(game, 'player', Button.thrust));
  expect(course(fast)).toEqual(course(still));
});

test('it ignores the buttons until the frame after its return', () => {
  const game = jump(crowded()).run(47, Button.left);
  expect([headingOf(game), headingOf(game.run(1, Button.left))]).toEqual([0, 3]);
});

test('holding the button jumps again every 48 frames', () => {
  const game = crowded();
  expect(changes(game, 230, () => count(game, 'player'), Button.hyperspace)).toEqual([129, 176, 177, 224, 225]);
});

test('Fire and Hyperspace together get the shot off first', () => {
  const game = crowded().run(1, Button.fire | Button.hyperspace);
  expect([centres(game, 'playerShot'), count(game, 'player')]).toEqual([[{ x: 543.625, y: 372 }], 0]);
});

test('it lands in one of 26 columns and 18 rows, at the same spot in its square, and clear of the edges', () => {
  const places = everyJump(() => shipAt(crowded(), 517.5, 360.25)).flatMap((game) => centres(game, 'player'));
  expect(distinct(places.map(({ x }) => (x - 5.5) / 32))).toEqual(range(3, 28));
  const rows = places.map(({ y }) => (768 - 23.75 - y) / 32);
  expect(rows).toEqual([3, 3, 3, ...range(3, 20), 20, 20, 20, 4, 6, 8, 10, 12, 14, 16, 18]);
});

test.each([
  [0, 8],
  [4, 8],
  [5, 7],
  [6, 7],
  [7, 6],
  [8, 6],
  [12, 4],
  [16, 2],
  [17, 1],
  [18, 1],
  [19, 0],
  [26, 0],
])('with %i rocks about, %i jumps in 32 are fatal', (rocks, deaths) => {
  expect(everyJump(() => openSpace().with(...parked(rocks))).filter(fatal)).toHaveLength(deaths);
});

test('with fair dice and four rocks, a quarter of jumps are fatal', () => {
  const games = range(1, 400).map((seed) => jump(openSpace({ seed }).with(...parked(4))).run(47));
  expect(share(games, fatal)).toBeCloseTo(0.25, 1);
});

test("a rock's explosion counts as a rock, if it is there at the press", () => {
  const games = everyJump(() => {
    const game = openSpace().with(...parked(18));
    shoot(game, rock('small', 200, 200));
    return game;
  });
  expect(games.filter(fatal)).toHaveLength(0);
});

test.each([
  [129, 191],
  [130, 190],
])('a fatal jump on frame %i explodes where it lands, and costs a life %i frames later', (press, frames) => {
  const game = jump(loadDice(openSpace(), 31 / 32).runTo(press - 1)).run(46);
  expect([game.phase, game.run().phase]).toEqual(['playing', 'playerExploding']);
  expect(centres(game, 'playerExplosion')).toEqual([{ x: 32 * 28 + 12, y: 768 - 32 * 18 - 12 }]);
  expect(game.until(({ hud }) => hud.lives === 2).frame).toBe(press + 47 + frames);
});

test('it can land on a rock', () => {
  const game = jump(loadDice(crowded(), 0).with(rock('small', 32 * 3 + 12, 768 - 32 * 3 - 12))).run(47);
  expect([game.phase, game.hud.score]).toEqual(['playerExploding', 100]);
});
