import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Roster } from '../../src/core/roster.ts';
import { Dot, tiny } from './tiny-game.ts';

const dots = (length: number) => Array.from({ length }, () => new Dot(0, 0));

test.each<[string, (mix, dot: Dot) => unknown]>([
  ['removes the oldest and asks for the next', (mix, dot) => mix.remove(dot)],
  ['replaces the oldest', (mix, dot) => [mix.remove(dot), mix.add(new Dot(0, 0))]],
  ['sends the oldest to the back', (mix, dot) => [mix.remove(dot), mix.add(dot)]],
])('a game that %s, 4,000 times in a frame, looks at each flyer only a few times', (_, change) => {
  const crowd = dots(4000);
  const { mix } = tiny([Dot], { wave: () => crowd });
  let looks = 0;
  for (const dot of crowd) {
    let alive = true;
    Object.defineProperty(dot, 'alive', { get: () => ++looks > 0 && alive, set: (value) => (alive = value) });
  }
  for (const oldest of crowd) {
    expect(mix.one(Dot) === oldest).toBe(true);
    change(mix, oldest);
  }
  expect(looks).toBeLessThan(10 * crowd.length);
});

test('however flyers come, go and come back, a roster reads as a plain list would', () => {
  const moves = fc.array(fc.tuple(fc.constantFrom('toggle', 'toggle', 'oldest', 'all'), fc.nat(4)), { maxLength: 60 });
  fc.assert(
    fc.property(moves, (moves) => {
      const [crowd, roster] = [dots(5), new Roster<Dot>()];
      let list: number[] = [];
      for (const [move, index] of [...moves, ['all', 0] as const]) {
        if (move === 'oldest') expect(crowd.indexOf(roster.oldest)).toBe(list[0] ?? -1);
        else if (move === 'all') expect(roster.flyers.map((dot) => crowd.indexOf(dot))).toEqual(list);
        else {
          roster[list.includes(index) ? 'remove' : 'add'](crowd[index]);
          list = list.includes(index) ? list.filter((other) => other !== index) : [...list, index];
        }
      }
    }),
    { seed: 1979, numRuns: 500 },
  );
});

test('a wave past the limit is refused by name', () => {
  expect(() => tiny([Dot], { wave: () => dots(130_000) })).toThrow(
    'what wave returns: its length must be at most 100000, not 130000.',
  );
});

test('a mix holds 100,000 flyers and no more, and has room again once one has left', () => {
  // The player's TimeCapsule is the other one.
  const game = tiny([Dot], { wave: () => dots(99_999) }).run();
  expect(() => game.with(new Dot(0, 0))).toThrow('A mix can hold at most 100000 flyers.');
  expect(game.without(Dot).with(new Dot(0, 0)).seen('dot')).toHaveLength(1);
});
