import { expect, test } from 'vitest';
import { Resolution } from '../../src/render/resolution.ts';

/** Draws for so many seconds, on a device that takes `pace(scale)` frames a picture. Returns each new scale. */
function run(resolution: Resolution, seconds: number, pace: (scale: number) => number): number[] {
  const scales = [];
  for (let frame = 0; frame < 60 * seconds; ) {
    const { scale } = resolution;
    resolution.note(pace(scale));
    frame += pace(scale);
    if (resolution.scale !== scale) scales.push(Number(resolution.scale.toFixed(2)));
  }
  return scales;
}

test('a device that shows 50 pictures a second keeps every pixel', () => {
  expect(run(new Resolution(), 60, () => 1.2)).toEqual([]);
});

test('one hitch of a quarter of a second changes nothing', () => {
  const resolution = new Resolution();
  resolution.note(15);
  expect(run(resolution, 10, () => 1)).toEqual([]);
});

test('the resolution steps down until the device keeps up, and no further', () => {
  expect(run(new Resolution(), 15, (scale) => Math.max(1, 4 * scale ** 2))).toEqual([0.75, 0.56]);
});

test('it stays at the fourth step on a device that is faster there, but still slow', () => {
  expect(run(new Resolution(), 120, (scale) => 2 + 8 * scale ** 2)).toEqual([0.75, 0.56, 0.42, 0.32]);
});

test('a display that is held to 30 frames a second keeps every pixel, then and after', () => {
  for (const seconds of [6, 6.5, 7, 7.2]) {
    const resolution = new Resolution();
    const spells = [1, 2, 1, 2].map((pace) => run(resolution, seconds, () => pace));
    expect(spells.flat()).toEqual([]);
  }
});

test("so does one that WebKit's 30 ms timer drives, a little faster than that", () => {
  let picture = 0;
  // `run` asks twice for each picture.
  expect(run(new Resolution(), 60, () => (picture++ % 10 < 2 ? 1 : 2))).toEqual([]);
});

test('a page that is slow whatever is drawn has its pixels back, and loses them again only after it has kept up', () => {
  const resolution = new Resolution();
  expect(run(resolution, 120, () => 3)).toEqual([0.75, 0.56, 0.42, 0.32, 1]);
  expect(run(resolution, 3, () => 1)).toEqual([]);
  expect(run(resolution, 3, (scale) => (scale < 1 ? 1 : 3))).toEqual([0.75]);
});

test('after a long slow spell, all the pixels are back within a minute', () => {
  const resolution = new Resolution();
  expect(run(resolution, 30, (scale) => 3 + 8 * scale ** 2).at(-1)).toBe(0.32);
  expect(run(resolution, 62, () => 1)).toEqual([0.42, 0.56, 0.75, 1]);
});

test('the pixels come back after a busy moment', () => {
  const resolution = new Resolution();
  expect(run(resolution, 1.5, () => 3)).toEqual([0.75]);
  expect(run(resolution, 16, () => 1)).toEqual([1]);
});

test('a device that cannot hold the step above tries it ever more rarely', () => {
  const resolution = new Resolution();
  const tries = (seconds: number) => run(resolution, seconds, (scale) => (scale < 1 ? 1 : 3)).filter((to) => to === 1);
  expect([tries(120).length, tries(120).length, tries(120).length]).toEqual([3, 1, 0]);
});
