import { expect, test } from 'vitest';
import { parseSprite } from '../../src/core/art.ts';
import type { Sprite } from '../../src/core/index.ts';

const sprite = (...rows: string[]) => parseSprite(rows)[0] as Sprite;
const rowsOf = ({ pixels, width }: Sprite) =>
  Array.from(pixels, (lit) => (lit ? '#' : '.'))
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'));
const wall = () => sprite('####', '####', '####');

test('a sprite knows its cell and the box round its lit pixels', () => {
  expect(sprite('.....', '..#..', '.#.#.', '.....')).toMatchObject({
    width: 5,
    height: 4,
    left: 1,
    top: 1,
    right: 4,
    bottom: 3,
  });
});

test('poses are drawn side by side', () => {
  expect((parseSprite('#. .#\n## ..') as readonly Sprite[]).map(rowsOf)).toEqual([
    ['#.', '##'],
    ['.#', '..'],
  ]);
});

test('a burst takes away only what is under its own lit pixels', () => {
  const worn = wall();
  worn.erase(sprite('#.', '.#'), 1, 1);
  expect(rowsOf(worn)).toEqual(['####', '#.##', '##.#']);
});

test.each([
  [-1, -1, ['.###', '####', '####']],
  [3, 0, ['###.', '###.', '####']],
  [-1, 1, ['####', '.###', '.###']],
  [3, 2, ['####', '####', '###.']],
  [4, 0, ['####', '####', '####']],
])('a burst that hangs over the edge at (%i, %i) does not come round the other side', (x, y, rows) => {
  const worn = wall();
  worn.erase(sprite('##', '##'), x, y);
  expect(rowsOf(worn)).toEqual(rows);
});

test('the version rises when pixels go, and only then', () => {
  const worn = wall();
  const after = (x: number) => {
    worn.erase(sprite('#'), x, 0);
    return worn.version;
  };
  const [missed, hit, hitAgain] = [after(9), after(0), after(0)];
  expect([missed, hit > missed, hitAgain]).toEqual([0, true, hit]);
});

test('wearing a copy away leaves the original whole', () => {
  const original = wall();
  const copy = original.copy();
  copy.erase(wall(), 0, 1);
  expect([rowsOf(original), rowsOf(copy)]).toEqual([rowsOf(wall()), ['####', '....', '....']]);
});
