import { expect, test } from 'vitest';
import { Button, type Point } from '../../src/engine.ts';
import type { Scene } from '../../src/testing/index.ts';
import { centres, facing, headingOf, launched, moves, openSpace, range, shipAt, shipOf, start } from './stage.ts';

const flight = (game: Scene, frames: number, buttons = 0): Point[] =>
  range(1, frames).flatMap(() => moves(game, 'player', buttons));
const across = (steps: Point[]): number => steps.reduce((sum, { x }) => sum + x, 0);

test('a game opens on an empty field that says who is up', () => {
  const game = start().runTo(127, Button.fire | Button.left | Button.thrust);
  expect([game.phase, game.session.banner, game.session.flyers()]).toEqual(['respawning', 'playerUp', []]);
  expect(headingOf(game.run())).toBe(0);
});

test('128 frames after Start there are four large rocks on the edges, and a ship just off centre', () => {
  const game = launched();
  expect(game.seen('asteroid')).toMatchObject(Array(4).fill({ size: 'large', width: 64, height: 64 }));
  expect(centres(game, 'asteroid').filter(({ x, y }) => x === 0 || y === 0)).toHaveLength(4);
  expect(game.seen('player')).toMatchObject([{ x: 524 - 12, y: 372 - 8, width: 24, height: 16, heading: 0 }]);
  expect(game.hud).toMatchObject({ lives: 3, score: 0, wave: 1, player: 1 });
  expect([game.phase, game.session.banner]).toEqual(['playing', null]);
});

test.each([
  ['Left turns the ship 3 steps a frame, anticlockwise', Button.left, 30],
  ['Right turns it clockwise', Button.right, 226],
  ['with both held, Left wins', Button.left | Button.right, 30],
])('%s', (_, buttons, heading) => {
  const game = openSpace().run(10, buttons).run(10);
  expect(headingOf(game)).toBe(heading);
  expect(centres(game, 'player')).toEqual([{ x: 524, y: 372 }]);
});

test('a second of thrust carries the ship over 105 pixels, and it tops out at 7.875 a frame', () => {
  const steps = flight(openSpace(), 400, Button.thrust);
  expect(across(steps.slice(0, 60))).toBeGreaterThanOrEqual(105);
  expect(across(steps.slice(0, 60))).toBeLessThanOrEqual(109);
  expect(steps[59]).toEqual({ x: 3.625, y: 0 });
  expect(steps.slice(127)).toEqual(Array(273).fill({ x: 7.875, y: 0 }));
});

test('left to coast, it halves its speed in three seconds and stops after about 1,940 pixels', () => {
  const steps = flight(openSpace().run(140, Button.thrust), 1200);
  expect(steps[179]).toEqual({ x: 3.875, y: 0 });
  expect(Math.abs(steps.findIndex(({ x }) => x === 0) - 1050)).toBeLessThan(20);
  expect(Math.abs(across(steps) - 1940)).toBeLessThan(20);
});

test('thrust works on even frames only', () => {
  const after = (parity: number) =>
    moves(
      openSpace().run(60, ({ frame }) => ((frame + 1) % 2 === parity ? Button.thrust : 0)),
      'player',
    );
  expect([after(0), after(1)]).toEqual([[{ x: 3.625, y: 0 }], [{ x: 0, y: 0 }]]);
});

test.each([
  ['up', 64, 0, -7.875],
  ['left', 128, -7.875, 0],
  ['down', 192, 0, 7.875],
  ['up and right', 32, 7.875, -7.875],
  ['down and left', 160, -7.875, 7.875],
])('flying %s, the top speed is the same on each axis', (_, heading, x, y) => {
  expect(moves(facing(openSpace(), heading).run(200, Button.thrust), 'player', Button.thrust)).toEqual([{ x, y }]);
});

test('it speeds up and slows down leftward just as it does rightward', () => {
  const trip = (heading: number) =>
    [facing(openSpace(), heading)].flatMap((game) => [...flight(game, 50, Button.thrust), ...flight(game, 300)]);
  expect(trip(128).map(({ x }) => 0 - x)).toEqual(trip(0).map(({ x }) => x));
});

test('turning does not change the way it drifts', () => {
  const course = (buttons: number) => flight(openSpace().run(60, Button.thrust), 40, buttons);
  expect(course(Button.left)).toEqual(course(0));
});

test.each([
  ['right', 0, [1020, 300], { x: 3.875, y: 300 }],
  ['top', 64, [300, 4], { x: 300, y: 764.125 }],
  ['left', 128, [4, 300], { x: 1020.125, y: 300 }],
  ['bottom', 192, [300, 760.125], { x: 300, y: 0 }],
])('flying off the %s edge brings it in at the opposite one', (_, heading, [x, y], place) => {
  const game = facing(openSpace(), heading).run(140, Button.thrust);
  expect(centres(shipAt(game, x, y).run(1, Button.thrust), 'player')).toEqual([place]);
});

test('the flame flickers four frames on and four off, and only under thrust', () => {
  const game = openSpace();
  const hull = shipOf(game).shape;
  const flame = (buttons: number) => range(1, 32).map(() => (shipOf(game.run(1, buttons)).shape === hull ? '.' : '#'));
  expect(flame(Button.thrust).join('')).toContain('####....####....####....');
  expect(flame(0)).not.toContain('#');
});
