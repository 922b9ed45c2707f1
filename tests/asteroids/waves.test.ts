import { expect, test } from 'vitest';
import { Button } from '../../src/engine.ts';
import { Rock } from '../../src/games/asteroids/rock.ts';
import { Saucer } from '../../src/games/asteroids/saucer.ts';
import type { Scene } from '../../src/testing/index.ts';
import {
  centres,
  count,
  dodging,
  extent,
  killShip,
  launched,
  moves,
  openSpace,
  range,
  rock,
  saucer,
  saucerGoes,
  share,
  shipAt,
  shoot,
  sizes,
  way,
} from './stage.ts';

/** Shoots the last rock, and returns that frame. */
const clear = (game: Scene): number => shoot(game.without(Rock), rock('small', 200, 200));

test('each wave comes 165 frames after the last hit: 6 large rocks, then 8, 10, 11 and 11', () => {
  const game = openSpace();
  for (const [index, rocks] of [6, 8, 10, 11, 11].entries()) {
    game.runTo(clear(game) + 164);
    expect([count(game, 'asteroid'), game.hud.wave]).toEqual([0, index + 1]);
    expect(sizes(game.run())).toEqual(Array(rocks).fill('large'));
    expect(centres(game, 'asteroid').filter(({ x, y }) => x !== 0 && y !== 0)).toEqual([]);
    expect(game.hud.wave).toBe(index + 2);
  }
});

test('the wave counts as cleared from the end of the last explosion until the next wave', () => {
  const game = openSpace();
  const hit = clear(game);
  expect(game.run(200).phases.slice(2)).toEqual([
    { phase: 'waveCleared', frame: hit + 38 },
    { phase: 'playing', frame: hit + 165 },
  ]);
});

test('a game can begin at a later wave', () => {
  const games = [2, 3, 4, 5, 999].map((wave) => launched({ wave }));
  expect(games.map((game) => count(game, 'asteroid'))).toEqual([6, 8, 10, 11, 11]);
  expect(games.map(({ hud }) => hud.wave)).toEqual([2, 3, 4, 5, 999]);
});

test('the ship flies on between waves as if nothing had happened', () => {
  const [game, twin] = [openSpace(), openSpace().run()];
  clear(game);
  const [ship, same] = [game, twin].map((one) => one.run(165, Button.thrust | Button.left).seen('player'));
  expect(game.hud.wave).toBe(2);
  expect(ship).toEqual(same);
});

test('half the rocks start at the top, and half at the side, where the top third is twice as likely', () => {
  const places = range(1, 100).flatMap((seed) => centres(launched({ seed, wave: 5 }), 'asteroid'));
  const [top, side] = [places.filter(({ y }) => y === 0), places.filter(({ y }) => y !== 0)];
  expect(top.length / places.length).toBeCloseTo(0.5, 1);
  expect(share(top, ({ x }) => x < 512)).toBeCloseTo(0.5, 1);
  expect(share(side, ({ y }) => y <= 256)).toBeCloseTo(0.5, 1);
  expect(share(side, ({ y }) => y > 512)).toBeCloseTo(0.25, 1);
});

test.each([1, 999])('the rocks of wave %i move 0.75 to 2 on each axis', (wave) => {
  const velocities = range(1, 30).flatMap((seed) => moves(launched({ seed, wave }), 'asteroid'));
  expect(extent(velocities.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]))).toEqual([0.75, 2]);
});

test('no rock starts within 150 pixels of the ship, even across the edges', () => {
  const corner = { x: 1010, y: 750 };
  const game = shipAt(openSpace({ wave: 5 }), corner.x, corner.y);
  const places = range(1, 40).flatMap(() => centres(game.runTo(clear(game) + 165), 'asteroid'));
  const [nearest] = extent(places.map((place) => Math.hypot(way(corner, place).x, way(corner, place).y)));
  expect(places).toHaveLength(440);
  expect(nearest).toBeGreaterThan(150);
  expect(nearest).toBeLessThan(160);
});

test('the next wave waits for a saucer to leave', () => {
  const game = openSpace();
  clear(game);
  game.with(saucer('large', 2, 100)).run(511, dodging(game));
  expect([game.phase, count(game, 'asteroid')]).toEqual(['waveCleared', 0]);
  saucerGoes(game);
  expect(count(game, 'asteroid')).toBe(6);
});

test("it waits for a saucer's explosion too", () => {
  const game = openSpace();
  clear(game);
  game.with(saucer('large', 2, 100)).run(200, dodging(game));
  game.runTo(shoot(game, game.mix.one(Saucer) as Saucer) + 37);
  expect([count(game, 'asteroid'), count(game.run(), 'asteroid')]).toEqual([0, 6]);
});

test('the ship can be hit between waves, and the next wave comes on time all the same', () => {
  const game = openSpace();
  const hit = clear(game);
  killShip(game.until('waveCleared'));
  expect(game.until((now) => count(now, 'asteroid')).frame).toBe(hit + 165);
  expect([game.phase, game.hud.wave]).toEqual(['playerExploding', 2]);
});

test('ramming the last rock costs a ship and clears the wave', () => {
  const game = openSpace()
    .with(rock('small', 524, 372))
    .run()
    .until('playing');
  expect(game.hud).toMatchObject({ score: 100, lives: 2, wave: 2 });
  expect(count(game, 'asteroid')).toBe(6);
});
