import { expect, test } from 'vitest';
import { asteroids, Button, createDriver } from '../../src/engine.ts';
import { openSpace, range, rock, saucer, shipAt, start } from './stage.ts';

const rookie = () => createDriver(asteroids, 'rookie');
const TURNS = Button.left | Button.right;

test('the rookie turns towards the nearest rock', () => {
  const turn = (...heights: number[]) =>
    rookie()(openSpace().with(...heights.map((y) => rock('large', 524, y))).session) & TURNS;
  expect([turn(200, 600), turn(100, 500)]).toEqual([Button.left, Button.right]);
});

test('it goes for a saucer too', () => {
  const game = openSpace().with(rock('large', 524, 100), saucer('large', 524, 500));
  expect(rookie()(game.session) & TURNS).toBe(Button.right);
});

test('it sees across the edges', () => {
  const game = shipAt(openSpace(), 524, 40).with(rock('large', 524, 700));
  expect(rookie()(game.session) & TURNS).toBe(Button.left);
});

test('it presses nothing with no ship, or with nothing to shoot', () => {
  expect([rookie()(start().runTo(100).session), rookie()(openSpace().session)]).toEqual([0, 0]);
});

test.each([
  ['behind it', 300, 372],
  ['too far away for a shot', 10, 760],
])('it hits a small rock that is %s', (_, x, y) => {
  const game = openSpace()
    .with(rock('small', x, y))
    .until(({ hud }) => hud.score, { hands: rookie(), limit: 600 });
  expect([game.hud.score, game.phase]).toEqual([100, 'playing']);
});

test('it scores more than a ship left alone, and loses in the end', () => {
  const total = (hands: typeof rookie | (() => number)) =>
    range(1, 4).reduce((sum, seed) => sum + start({ seed }).until('gameOver', { hands: hands() }).hud.score, 0);
  expect(total(rookie)).toBeGreaterThan(Math.max(4 * 1000, 2 * total(() => 0)));
});
