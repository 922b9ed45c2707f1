import { expect, test } from 'vitest';
import type { Scene } from '../../src/testing/index.ts';
import { cuesOf, framesOf, gaps, hitCannon, only, quiet, shoot, start, thinTo } from './stage.ts';

const notes = (game: Scene) => framesOf(cuesOf(game, 'march'));

test('the march starts just after the rack does, with a note every 52 frames', () => {
  expect(notes(start().runTo(300))).toEqual([138, 190, 242, 294]);
});

test('four notes go round, from the middle of the field', () => {
  const heard = cuesOf(quiet().runTo(400), 'march').map(({ name, x }) => `${name} ${x}`);
  expect(heard).toEqual([1, 2, 3, 4, 1, 2].map((note) => `march${note} 112`));
});

test.each([
  [55, 50, 52],
  [49, 43, 46],
  [42, 36, 39],
  [35, 28, 34],
  [27, 22, 28],
  [21, 17, 24],
  [16, 13, 21],
  [12, 10, 19],
  [9, 8, 16],
  [7, 7, 14],
  [6, 6, 13],
  [5, 5, 12],
  [4, 4, 11],
  [3, 3, 9],
  [2, 2, 7],
  [1, 1, 5],
])('from %i invaders down to %i, the notes are %i frames apart', (most, least, gap) => {
  for (const count of [most, least]) {
    expect(gaps(notes(thinTo(quiet(), count).runTo(320))).slice(0, 2)).toEqual([gap, gap]);
  }
});

test('the tempo lags behind the kills: it is read at one note and heard after the next', () => {
  const game = thinTo(quiet().runTo(140), 10);
  expect(notes(game.runTo(285))).toEqual([138, 190, 242, 261, 280]);
});

test('the march does not pause for a kill', () => {
  const game = quiet().runTo(180);
  shoot(game);
  expect(notes(game.runTo(250))).toEqual([138, 190, 242]);
});

test('the march stops with the rack at a death, and takes up where it left off', () => {
  const game = quiet().runTo(150);
  hitCannon(game);
  // The rack stands still from the 6th to the 189th frame after the hit.
  expect(notes(game.runTo(430))).toEqual([138, 190 + 184, 242 + 184]);
});

test('an empty rack is silent, and the next wave starts the tune again', () => {
  const game = only(quiet(), 1, 1).runTo(200);
  const k = shoot(game);
  const after = cuesOf(game.runTo(k + 48 + 140), 'march').filter(({ frame }) => frame > k);
  expect(after).toMatchObject([{ name: 'march1', frame: k + 48 + 138 }]);
});

test.each([1, 10, 54])('with %i invaders the march waits through the opening hold, as the rack does', (count) => {
  // The clock runs for 64 frames in all, and stands still from the rack's appearing to frame 129.
  expect(notes(thinTo(quiet(), count).runTo(200))[0]).toBe(129 + 64 - count);
});
