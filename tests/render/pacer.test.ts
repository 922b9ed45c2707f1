import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPacer } from '../../src/render/clock.ts';

/** The frames taken on each refresh of a display, whose timestamps wobble by up to `jitter` ms. */
function frames(hertz: number, seconds: number, jitter = 0) {
  const pace = createPacer();
  return Array.from({ length: Math.round(hertz * seconds) }, (_, n) =>
    pace((n * 1000) / hertz + jitter * Math.sin(n * n)),
  );
}

test('the game runs at 60 frames a second on any display', () => {
  fc.assert(
    fc.property(fc.integer({ min: 10, max: 500 }), (hertz) => {
      const total = frames(hertz, 20, 0.3).reduce((sum, count) => sum + count);
      expect(Math.abs(total / 20 - 60)).toBeLessThan(0.5);
    }),
    { seed: 1 },
  );
});

test.each([59.94, 60, 60.05])('at %f Hz every refresh gets exactly one frame', (hertz) => {
  expect(new Set(frames(hertz, 120, 0.5))).toEqual(new Set([1]));
});

test('at 119.88 Hz every other refresh gets a frame', () => {
  expect(frames(119.88, 60, 0.3).join('')).toMatch(/^(10)+1?$/);
});

test('time lost in a stall is not made up', () => {
  const pace = createPacer();
  expect([pace(0), pace(3000), pace(3016.7)]).toEqual([1, 1, 1]);
});
