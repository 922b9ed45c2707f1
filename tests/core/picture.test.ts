import { expect, test } from 'vitest';
import { body, type Shape } from '../../src/core/index.ts';
import type { Marks } from '../../src/core/picture.ts';
import { Block, Dot, Star, tiny, WRAPPING } from './tiny-game.ts';

const list = <S extends Shape>(marks: Marks<S>) =>
  Array.from({ length: marks.count }, (_, index) => ({ ...marks.at(index) }));
const places = <S extends Shape>(marks: Marks<S>) =>
  list(marks)
    .map(({ x, y }) => `${x},${y}`)
    .sort();

test('the picture lists sprites and outlines apart, each as its body now is', () => {
  const block = Object.assign(new Block(4, 5), { ink: 2 });
  const star = Object.assign(new Star(20, 30), { turns: 0.25, scale: 2 });
  const { sprites, outlines } = tiny([Block, Star]).with(block, star).session.picture();
  expect(list(sprites)).toEqual([
    { id: block.id, shape: block.shape, x: 4, y: 5, ink: 2, turns: 0, scale: 1, opacity: 1 },
  ]);
  expect(list(outlines)).toEqual([
    { id: star.id, shape: star.shape, x: 20, y: 30, ink: 0, turns: 0.25, scale: 2, opacity: 1 },
  ]);
});

test('what is hidden or gone is not drawn', () => {
  const game = tiny([Dot, Block]).with(
    new Dot(1, 1),
    new Block(2, 2),
    Object.assign(new Dot(3, 3), { visible: false }),
  );
  expect(places(game.session.picture().sprites)).toEqual(['1,1', '2,2']);
  expect(places(game.without(Dot).session.picture().sprites)).toEqual(['2,2']);
});

test('a mark is reused for the next picture, and keeps nothing of the last', () => {
  const game = tiny([Dot, Block]).with(Object.assign(new Dot(1, 1), { ink: 3, turns: 0.5, scale: 2 }));
  const mark = game.session.picture().sprites.at(0);
  const block = new Block(7, 8);
  expect(game.without(Dot).with(block).session.picture().sprites.at(0)).toBe(mark);
  expect(mark).toEqual({ id: block.id, shape: block.shape, x: 7, y: 8, ink: 0, turns: 0, scale: 1, opacity: 1 });
});

test('poses count round', () => {
  class Lamp extends body('lamp', 'blink') {}
  const lamp = new Lamp(0, 0);
  const { session } = tiny([Lamp]).with(lamp);
  const litSide = (pose: number) => {
    lamp.show(pose);
    return session.picture().sprites.at(0).shape.left;
  };
  expect([0, 1, 2, 3].map(litSide)).toEqual([0, 1, 0, 1]);
});

test('a burst is shown once, where it happened, however many frames ago', () => {
  const block = new Block(4, 5);
  const game = tiny([Block]).with(block);
  game.mix.burst(block);
  block.x = 50;
  expect(places(game.run(3).session.picture().bursts)).toEqual(['4,5']);
  expect([game.session.picture().bursts.count, game.session.picture().bursts.count]).toEqual([0, 0]);
});

test('bursts do not pile up in a game that nobody watches', () => {
  const block = new Block(4, 5);
  const game = tiny([Block]).with(block);
  for (let count = 0; count < 1000; count++) game.mix.burst(block);
  expect(game.session.picture().bursts.count).toBeLessThan(100);
});

test.each([
  ['in the open once', 50, 40, ['50,40']],
  ['on an edge twice', 98, 40, ['-2,40', '98,40']],
  ['in a corner four times', 1, 79, ['1,-1', '1,79', '101,-1', '101,79']],
])('a field that wraps draws a body %s', (_, x, y, marks) => {
  expect(places(tiny([Star], WRAPPING).with(new Star(x, y)).session.picture().outlines)).toEqual(marks);
});

test('a field with walls draws a body in a corner once', () => {
  expect(places(tiny([Star]).with(new Star(1, 79)).session.picture().outlines)).toEqual(['1,79']);
});
