import { expect, test, vi } from 'vitest';
import { TimeCapsule } from '../../src/core/index.ts';
import { Dot, tiny } from './tiny-game.ts';

const dot = () => new Dot(5, 5);
const opensOn = (game: ReturnType<typeof tiny>) => game.until(() => game.seen('dot').length, { limit: 100 }).frame;

test('a TimeCapsule is unseen, releases its flyer after the delay, and leaves', () => {
  const capsule = new TimeCapsule(dot(), 10);
  const game = tiny([Dot]).run(3).with(capsule);
  expect(game.session.flyers()).toEqual([]);
  expect([opensOn(game), capsule.alive]).toEqual([13, false]);
});

test('with no delay it opens as it is buried', () => {
  expect(tiny([Dot]).with(new TimeCapsule(dot(), 0)).seen('dot')).toHaveLength(1);
});

test('it stays shut after its delay until the coast is clear', () => {
  expect(opensOn(tiny([Dot]).with(new TimeCapsule(dot(), 10, { when: ({ frame }) => frame >= 25 })))).toBe(25);
});

test('a clear coast does not cut the delay short', () => {
  expect(opensOn(tiny([Dot]).with(new TimeCapsule(dot(), 10, { when: () => true })))).toBe(10);
});

test('it says once that it has opened, when the flyer is already out', () => {
  const flyer = dot();
  const opened = vi.fn(() => flyer.alive);
  tiny([Dot])
    .with(new TimeCapsule(flyer, 2, { opened }))
    .run(10);
  expect(opened.mock.results).toEqual([{ type: 'return', value: true }]);
});

test('a capsule that is dug up never opens', () => {
  expect(tiny([Dot]).with(new TimeCapsule(dot(), 5)).run(4).without(TimeCapsule).run(10).seen('dot')).toEqual([]);
});

test('a capsule in a capsule waits for both delays', () => {
  expect(opensOn(tiny([Dot]).with(new TimeCapsule(new TimeCapsule(dot(), 4), 3)))).toBe(7);
});

test('a flyer acts on the frame of its release, unless the game lists capsules after it', () => {
  class Runner extends Dot {
    override update(): void {
      this.x++;
    }
  }
  const released = (game: ReturnType<typeof tiny>) =>
    game
      .with(new TimeCapsule(new Runner(0, 0), 3))
      .run(3)
      .seen('dot')[0]?.x;
  expect([released(tiny([Runner])), released(tiny([Runner, TimeCapsule]))]).toEqual([1, 0]);
});
