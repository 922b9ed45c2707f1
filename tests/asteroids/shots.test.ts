import { expect, test } from 'vitest';
import { Button } from '../../src/engine.ts';
import {
  centres,
  count,
  cuesOf,
  facing,
  fire,
  framesOf,
  headingOf,
  jump,
  killShip,
  moves,
  muzzle,
  openSpace,
  range,
} from './stage.ts';

test('after 64 frames of Left the ship points down, and so does its shot', () => {
  const game = fire(openSpace().run(64, Button.left));
  expect(headingOf(game)).toBe(192);
  expect(range(1, 60).flatMap(() => moves(game, 'playerShot'))).toEqual(Array(60).fill({ x: 0, y: 7.875 }));
});

test('a shot goes the way the ship points, at every heading', () => {
  const game = openSpace();
  const velocities = range(0, 255).map((heading) => moves(fire(facing(game.run(72), heading)), 'playerShot')[0]);
  expect(velocities).toEqual(range(0, 255).map(muzzle));
});

test('holding Fire gives one shot', () => {
  expect(framesOf(cuesOf(openSpace().run(200, Button.fire), 'shot'))).toEqual([129]);
});

test('five quick presses give four shots, and the fifth is not saved for later', () => {
  const game = openSpace();
  for (const _ of range(1, 5)) fire(game).run();
  expect(count(game, 'playerShot')).toBe(4);
  expect(framesOf(cuesOf(game.run(100), 'shot'))).toEqual([129, 131, 133, 135]);
  expect(count(fire(game), 'playerShot')).toBe(1);
});

test('a shot leaves from the nose, moves at once and crosses the edge', () => {
  const game = fire(openSpace());
  expect(centres(game, 'playerShot')).toEqual([{ x: 543.625, y: 372 }]);
  expect(centres(game.run(62), 'playerShot')).toEqual([{ x: 543.625 + 62 * 7.875 - 1024, y: 372 }]);
  expect(centres(fire(facing(openSpace(), 128)), 'playerShot')).toEqual([{ x: 524 - 19.625, y: 372 }]);
});

test('a shot is gone 68 to 71 frames after the press', () => {
  const life = (press: number) =>
    fire(openSpace().runTo(press - 1)).until((now) => !count(now, 'playerShot')).frame - press;
  expect([132, 133, 134, 135].map(life)).toEqual([68, 71, 70, 69]);
});

test.each([
  ["a shot has the ship's speed added", 60, 0, { x: 7.875 + 3.625, y: 0 }],
  ['a shot is never faster than 13.875 on an axis', 140, 0, { x: 13.875, y: 0 }],
  ['a shot fired sideways drifts along with the ship', 140, 64, { x: 7.875, y: -7.875 }],
  ['a shot fired backwards at top speed stands still', 140, 128, { x: 0, y: 0 }],
])('%s', (_, thrust, heading, velocity) => {
  const game = fire(facing(openSpace().run(thrust, Button.thrust), heading));
  expect(moves(game.run(40), 'playerShot')).toEqual([velocity]);
});

test('Fire comes before the turn of the same frame', () => {
  expect(moves(openSpace().run(1, Button.fire | Button.left), 'playerShot')).toEqual([{ x: 7.875, y: 0 }]);
});

test('a press in hyperspace is lost, even if Fire is still held on the return', () => {
  expect(cuesOf(jump(openSpace()).run(60, Button.fire), 'shot')).toEqual([]);
});

test('a shot flies on after its ship is hit, and the wreck cannot fire', () => {
  const game = fire(openSpace());
  killShip(game);
  expect(moves(game, 'playerShot', Button.fire)).toEqual([{ x: 7.875, y: 0 }]);
  expect(count(game, 'playerShot')).toBe(1);
});
