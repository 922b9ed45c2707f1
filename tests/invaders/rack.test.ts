import { describe, expect, test } from 'vitest';
import { Button } from '../../src/core/index.ts';
import {
  at,
  changes,
  cuesOf,
  fireOn,
  hitCannon,
  invaderAt,
  keep,
  only,
  places,
  poseOf,
  quiet,
  rackAt,
  rackMoves,
  range,
  shoot,
  start,
} from './stage.ts';

describe('the ripple', () => {
  test('the invaders appear one a frame, left to right and from the bottom up', () => {
    const game = start();
    expect(places(game, 'invader')).toEqual([]);
    expect(places(game.run(), 'invader')).toEqual([[24, 128]]);
    expect(game.runTo(54).seen('invader')).toHaveLength(54);
    const rows = [128, 112, 96, 80, 64].flatMap((y) => range(0, 10).map((column) => [24 + 16 * column, y]));
    expect(places(game.run(), 'invader')).toEqual(rows);
  });

  test('the rack waits for the cannon before it marches', () => {
    expect(rackMoves(start().runTo(55), 131)).toEqual([130, 131]);
  });

  test('one invader steps each frame, with no rest between sweeps', () => {
    const game = start().runTo(129);
    const rest = places(game, 'invader').slice(2);
    expect(places(game.run(), 'invader')).toEqual([[26, 128], [40, 128], ...rest]);
    expect(places(game.run(), 'invader')).toEqual([[26, 128], [42, 128], ...rest]);
    expect(changes(game, 240, () => invaderAt(game, 1, 1).x)).toEqual([185, 240]);
  });

  test('each invader swaps its picture as it steps', () => {
    const game = quiet().runTo(129);
    const invader = invaderAt(game, 2, 1);
    expect(changes(game, 241, () => poseOf(invader, 'large'))).toEqual([131, 186, 241]);
  });

  test('a thinner rack is faster, since the dead cost no time', () => {
    const game = keep(quiet(), (_, row) => row === 1).runTo(129);
    expect(changes(game, 152, () => invaderAt(game, 1, 1).x)).toEqual([130, 141, 152]);
  });

  test('the others keep their places when the bottom-left invader is gone', () => {
    const game = keep(quiet(), (column) => column > 1).runTo(130);
    expect(at(invaderAt(game, 2, 1))).toEqual([42, 128]);
  });
});

describe('the walls', () => {
  test('at each wall the rack drops and steps back in one move', () => {
    const game = quiet();
    const corner = (frame: number) => at(invaderAt(game.runTo(frame), 1, 1));
    expect([569, 570, 1504, 1505].map(corner)).toEqual([
      [40, 128],
      [38, 136],
      [6, 136],
      [8, 144],
    ]);
  });

  test('the rack travels further when its outer column is empty', () => {
    const game = keep(quiet(), (column) => column < 11).runTo(129);
    game.until(() => invaderAt(game, 1, 1).y > 128);
    expect(at(invaderAt(game, 1, 1))).toEqual([54, 136]);
  });

  test.each([
    { breed: 'medium', row: 3, right: 200, left: 6 },
    { breed: 'small', row: 5, right: 202, left: 4 },
  ])('a $breed invader turns when its own body touches the wall', ({ row, right, left }) => {
    const game = only(quiet(), 1, row).runTo(129);
    const xs = range(130, 330).map((frame) => invaderAt(game.runTo(frame), 1, row).x);
    expect([Math.max(...xs), Math.min(...xs)]).toEqual([right, left]);
  });

  test('the last invader moves every frame, and hurries rightward once it has turned at the left', () => {
    const game = only(quiet(), 1, 1).runTo(129);
    const path = range(130, 316).map((frame) => at(invaderAt(game.runTo(frame), 1, 1)));
    expect(path).toEqual([
      ...range(13, 100).map((step) => [2 * step, 128]),
      ...range(3, 99)
        .reverse()
        .map((step) => [2 * step, 136]),
      [9, 144],
      [12, 144],
    ]);
  });

  test('the last invader goes left at the usual pace, even after hurrying', () => {
    const game = only(quiet(), 1, 1).runTo(316);
    const last = invaderAt(game, 1, 1);
    game.until(() => last.y === 152);
    expect([last.x, places(game.run(), 'invader')[0]?.[0]]).toEqual([199, 197]);
  });

  test('two invaders do not hurry', () => {
    const game = keep(quiet(), (column, row) => column === 1 && row <= 2).runTo(129);
    game.until(() => invaderAt(game, 1, 1).y === 144);
    expect(invaderAt(game, 1, 1).x).toBe(8);
  });
});

describe('a kill', () => {
  test('a shot from between the shields kills the invader above, and the rack pauses', () => {
    const game = fireOn(quiet().runTo(128).runTo(208, Button.right), 304).runTo(323);
    const victim = invaderAt(game, 5, 1);
    expect([game.seen('player')[0]?.x, game.hud.score]).toEqual([96, 0]);
    game.run();
    expect([victim.alive, game.hud.score, game.seen('invader').length]).toEqual([false, 10, 54]);
    expect(rackMoves(game, 341)).toEqual([341]);
    expect(changes(game, 420, () => invaderAt(game, 1, 1).x)).toEqual([366, 420]);
  });

  test("an explosion stands in the invader's cell for sixteen frames, and is heard from there", () => {
    const game = quiet().runTo(129);
    const k = shoot(game, invaderAt(game, 3, 1));
    expect(cuesOf(game, 'invaderKilled')).toEqual([{ name: 'invaderKilled', x: 64, frame: k }]);
    expect(places(game.runTo(k + 15), 'invaderExplosion')).toEqual([[56, 128]]);
    expect(places(game.run(), 'invaderExplosion')).toEqual([]);
  });

  test.each([2, 5, 6, 9])('a kill in column %i in mid-sweep makes nobody skip or repeat a step', (column) => {
    const game = quiet().runTo(133);
    shoot(game, invaderAt(game, column, 1));
    game.until(() => invaderAt(game, 11, 5).x === 186);
    expect(new Set(game.seen('invader').map(({ x }) => (x - 24) % 16))).toEqual(new Set([2]));
  });

  test('the cannon moves on while the rack pauses', () => {
    const game = quiet().runTo(129);
    shoot(game);
    expect(places(game.run(16, Button.right), 'player')).toEqual([[32, 216]]);
  });
});

describe('landing', () => {
  /** It walks the lowest row from frame 130, reaches the wall on 217 and would drop on 218. */
  const aboutToLand = () => rackAt(only(quiet(), 1, 1), 24, 208);

  test('a rack left alone lands, and that takes every life', () => {
    const game = quiet().until('playerExploding');
    expect(game.frame).toBe(9920);
    expect([game.run(59).phase, game.hud.lives]).toEqual(['playerExploding', 3]);
    expect([game.run().phase, game.hud.lives]).toEqual(['gameOver', 0]);
  });

  test('the invader that would land stays where it is, and the cannon is heard to blow up once', () => {
    const game = aboutToLand().runTo(217);
    expect(rackMoves(game, 278)).toEqual([]);
    expect(places(game, 'invader')).toEqual([[200, 208]]);
    expect(cuesOf(game, 'cannonHit')).toEqual([{ name: 'cannonHit', x: 24, frame: 218 }]);
  });

  test('empty lower rows let the rack come lower', () => {
    const game = only(quiet(), 1, 5).until('playerExploding');
    expect(game.seen('invader')[0]?.y).toBe(208);
  });

  test('a landing just after the cannon is hit ends the game when that explosion does', () => {
    const game = aboutToLand().runTo(210);
    const h = hitCannon(game);
    game.until('gameOver');
    expect([h, game.frame, game.hud.lives]).toEqual([213, 273, 0]);
    expect(cuesOf(game, 'cannonHit')).toHaveLength(1);
  });

  test('a rack frozen one step short of landing lands on the next cannon', () => {
    const game = aboutToLand().runTo(209);
    const h = hitCannon(game);
    expect([game.runTo(h + 189).phase, game.hud.lives]).toEqual(['playing', 2]);
    expect(game.run().phase).toBe('playerExploding');
    expect([game.run(60).phase, game.hud.lives]).toEqual(['gameOver', 0]);
  });

  test('shooting the invader that has landed comes too late', () => {
    const game = aboutToLand().runTo(219);
    shoot(game);
    expect([game.runTo(278).phase, game.hud.score, game.hud.wave]).toEqual(['gameOver', 10, 1]);
  });
});
