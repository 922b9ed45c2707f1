import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession } from '../../src/engine.ts';
import { Damage } from '../../src/render/damage.ts';

/** Every lit pixel of a picture, with its ink. */
function pixelsOf({ sprites }) {
  const pixels = new Map<number, number>();
  for (let index = 0; index < sprites.count; index++) {
    const { shape, x, y, ink } = sprites.at(index);
    shape.pixels.forEach((lit, at) => {
      if (lit) pixels.set(1000 * (y + Math.floor(at / shape.width)) + x + (at % shape.width), ink);
    });
  }
  return pixels;
}

test('every pixel that changes in a game of Space Invaders lies in a patch, and most frames need only patches', () => {
  const buttons = fc.array(fc.integer({ min: 0, max: 7 }), { minLength: 40, maxLength: 40 });
  const property = fc.property(fc.nat(), buttons, (seed, held) => {
    const session = createSession({ game: 'invaders', seed });
    const damage = new Damage();
    const missed = [];
    let last = new Map<number, number>();
    let wholes = 0;
    for (let frame = 0; frame < 600; frame++) {
      session.step(held[Math.floor(frame / 15)]);
      const picture = session.picture();
      damage.assess(picture, false);
      const now = pixelsOf(picture);
      if (damage.whole) wholes++;
      for (const pixel of damage.whole ? [] : [...now.keys(), ...last.keys()]) {
        if (now.get(pixel) === last.get(pixel)) continue;
        const [x, y] = [pixel % 1000, Math.floor(pixel / 1000)];
        const covers = ({ left, top, right, bottom }) => x >= left && x < right && y >= top && y < bottom;
        if (!damage.patches.some(covers)) missed.push({ frame, x, y });
      }
      last = now;
    }
    expect(missed).toEqual([]);
    expect(wholes).toBeLessThan(60);
  });
  fc.assert(property, { seed: 1, numRuns: 5 });
});

test('outlines are always drawn whole, and so is the picture after the last of them has gone', () => {
  const damage = new Damage();
  const session = createSession({ game: 'asteroids' });
  for (let frame = 0; frame < 200; frame++) session.step();
  const empty = { sprites: { count: 0 }, outlines: { count: 0 }, images: { count: 0 } };
  const wholes = [session.picture(), session.picture(), empty, empty].map((picture: any) => {
    damage.assess(picture, false);
    return damage.whole;
  });
  expect(wholes).toEqual([true, true, true, false]);
});
