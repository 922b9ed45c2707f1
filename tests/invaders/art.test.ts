import { expect, test } from 'vitest';
import { invaders } from '../../src/engine.ts';
import { invaderAt, posesOf, start, wears } from './stage.ts';

test.each([
  ['large', 2, '16x8', '12x8 at 2,0'],
  ['medium', 2, '16x8', '11x8 at 3,0'],
  ['small', 2, '16x8', '8x8 at 4,0'],
  ['invaderExplosion', 1, '16x8', '13x8 at 1,0'],
  ['cannon', 1, '16x8', '13x8 at 2,0'],
  ['cannonExplosion', 2, '16x8', '16x8 at 0,0'],
  ['playerShot', 1, '1x4', '1x4 at 0,0'],
  ['playerShotBurst', 1, '8x8', '8x8 at 0,0'],
  ['rolling', 4, '3x8', '3x7 at 0,0'],
  ['squiggly', 4, '3x8', '3x7 at 0,0'],
  ['plunger', 4, '3x8', '3x6 at 0,0'],
  ['invaderShotBurst', 1, '6x8', '6x8 at 0,0'],
  ['saucer', 1, '24x8', '16x7 at 4,1'],
  ['shield', 1, '22x16', '22x16 at 0,0'],
])("%s (%i of %s) fills the arcade's hit box of %s", (art, count, cell, box) => {
  const poses = posesOf(art);
  expect([poses.length, new Set(poses.map(({ pixels }) => pixels.join(''))).size]).toEqual([count, count]);
  for (const { width, height, left, top, right, bottom } of poses) {
    expect([`${width}x${height}`, `${right - left}x${bottom - top} at ${left},${top}`]).toEqual([cell, box]);
  }
});

test("the saucer's explosion is 21 by 8", () => {
  expect(posesOf('saucerExplosion').map(({ left, top, right, bottom }) => [right - left, bottom - top])).toEqual([
    [21, 8],
  ]);
});

test.each([
  ['playerShotBurst', 38],
  ['invaderShotBurst', 26],
])('%s is ragged, and takes %i pixels out of a shield', (art, lit) => {
  expect(posesOf(art)[0]?.pixels.filter(Boolean)).toHaveLength(lit);
});

const rowsOf = (art: string) => {
  const { pixels, width } = posesOf(art)[0] ?? expect.unreachable();
  return pixels.join('').match(new RegExp(`.{${width}}`, 'g')) ?? [];
};

test('the tip of the barrel is where the shot comes out', () => {
  expect(rowsOf('cannon')[0]).toBe('0000000010000000');
});

test('a shield is solid but for bevelled shoulders and an arch', () => {
  const rows = rowsOf('shield');
  expect(rows.slice(0, 4).map((row) => /^(0*)1+\1$/.exec(row)?.[1]?.length)).toEqual([4, 3, 2, 1]);
  expect(rows.slice(4, 12)).toEqual(Array(8).fill('1'.repeat(22)));
  for (const row of rows.slice(12)) expect(row).toMatch(/^(1+)0+\1$/);
  expect(rows[15]).toMatch(/10{10,12}1/);
});

test('the rack is two rows of large invaders, two of medium and one of small', () => {
  const game = start().runTo(55);
  const breeds = ['large', 'large', 'medium', 'medium', 'small'];
  expect(breeds.filter((art, row) => wears(invaderAt(game, 6, row + 1), art))).toEqual(breeds);
});

test('the screen is 224 by 256, with red film over the saucer and green over the shields and cannon', () => {
  expect(invaders.field).toEqual({ width: 224, height: 256 });
  expect(invaders.bands).toEqual([
    { top: 32, bottom: 64, ink: 2 },
    { top: 184, bottom: 256, ink: 1 },
  ]);
});
