import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';

function rolls(seed: number, count: number, low: number, high: number): number[] {
  const random = new Random(seed);
  return Array.from({ length: count }, () => random.between(low, high));
}

test('the same seed rolls the same numbers', () => {
  expect(rolls(7, 50, 0, 999)).toEqual(rolls(7, 50, 0, 999));
});

test('every seed rolls its own, even neighbours and the extremes', () => {
  const seeds = [0, 1, 2, 0x7fff_ffff, 0x8000_0000, 0xffff_ffff];
  expect(new Set(seeds.map((seed) => rolls(seed, 8, 0, 999).join())).size).toBe(seeds.length);
});

test.each([0, 1, 0xffff_ffff])('seed %i rolls what exact arithmetic says, so every engine agrees', (seed) => {
  const word = (bits: bigint) => BigInt.asUintN(32, bits);
  const exact = Array.from({ length: 20 }, (_, index) => {
    let bits = word(BigInt(seed) + BigInt(index + 1) * 0x9e3779b9n);
    bits = word((bits ^ (bits >> 16n)) * 0x85ebca6bn);
    bits = word((bits ^ (bits >> 13n)) * 0xc2b2ae35n);
    return Number(bits ^ (bits >> 16n));
  });
  expect(rolls(seed, 20, 0, 0xffff_ffff)).toEqual(exact);
});

test('a die shows each face, ends included, about as often as any other', () => {
  const thrown = rolls(0, 6000, -2, 3);
  expect(new Set(thrown)).toEqual(new Set([-2, -1, 0, 1, 2, 3]));
  for (const face of new Set(thrown)) {
    expect(Math.abs(thrown.filter((roll) => roll === face).length - 1000)).toBeLessThan(120);
  }
});

test('a pick can be any of the choices, and nothing else', () => {
  const random = new Random(3);
  expect(new Set(Array.from({ length: 60 }, () => random.pick(['a', 'b', 'c'])))).toEqual(new Set('abc'));
});
