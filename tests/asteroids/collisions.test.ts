import { describe, expect, test } from 'vitest';
import { type Body, Button } from '../../src/engine.ts';
import type { Scene } from '../../src/testing/index.ts';
import {
  count,
  jump,
  killShip,
  openSpace,
  playerShot,
  rock,
  saucer,
  saucerShot,
  shipAt,
  shipOf,
  shoot,
  sizes,
} from './stage.ts';

/** Each puts its body where it will be at the end of the next frame. */
const PUT = {
  "the player's shot": (_, x, y) => playerShot(x, y),
  "a saucer's shot": (_, x, y) => saucerShot(x, y),
  'a small rock': (_, x, y) => rock('small', x, y),
  'a medium rock': (_, x, y) => rock('medium', x, y),
  'a large rock': (_, x, y) => rock('large', x, y),
  'a small saucer': (_, x, y) => saucer('small', x, y),
  'a large saucer': (_, x, y) => saucer('large', x, y),
  'the ship': (game, x, y) => shipOf(shipAt(game, x, y)),
} satisfies Record<string, (game: Scene, x: number, y: number) => Body>;
type Name = keyof typeof PUT;

function encounter(attacker: Name, target: Name, [dx, dy]: number[], [x, y] = [200, 200]) {
  const game = openSpace();
  const bodies = [PUT[attacker](game, x, y), PUT[target](game, (x + dx + 1024) % 1024, (y + dy + 768) % 768)];
  game.with(...bodies).run();
  return { destroyed: bodies.filter(({ alive }) => !alive).length, score: game.hud.score };
}

const MISS = { destroyed: 0, score: 0 };

describe.each<[Name, Name, number, number]>([
  ["the player's shot", 'a small rock', 10.5, 100],
  ["the player's shot", 'a medium rock', 18, 50],
  ["the player's shot", 'a large rock', 33, 20],
  ["the player's shot", 'a small saucer', 10.5, 1000],
  ["the player's shot", 'a large saucer', 18, 200],
  ["a saucer's shot", 'a small rock', 10.5, 0],
  ["a saucer's shot", 'a medium rock', 18, 0],
  ["a saucer's shot", 'a large rock', 33, 0],
  ["a saucer's shot", 'the ship', 10.5, 0],
  ['a small saucer', 'a small rock', 15.25, 0],
  ['a small saucer', 'a medium rock', 22.75, 0],
  ['a small saucer', 'a large rock', 37.75, 0],
  ['a small saucer', 'the ship', 15.25, 1000],
  ['a large saucer', 'a small rock', 19.75, 0],
  ['a large saucer', 'a medium rock', 27.25, 0],
  ['a large saucer', 'a large rock', 42.25, 0],
  ['a large saucer', 'the ship', 19.75, 200],
  ['the ship', 'a small rock', 17.5, 100],
  ['the ship', 'a medium rock', 25, 50],
  ['the ship', 'a large rock', 40, 20],
])('%s and %s', (attacker, target, reach, score) => {
  test.each([
    ['in the open', [1, 0], [200, 200]],
    ['across the side edge', [-1, 0], [4, 200]],
    ['across the bottom edge', [0, 1], [200, 764]],
  ])(`destroy each other from ${reach} pixels and no further, for ${score} points, %s`, (_, [x, y], place) => {
    const at = (gap: number) => encounter(attacker, target, [x * gap, y * gap], place as [number, number]);
    expect([at(reach), at(reach + 1 / 8)]).toEqual([{ destroyed: 2, score }, MISS]);
  });
});

test.each<[Name, Name]>([
  ["the player's shot", 'the ship'],
  ["the player's shot", "the player's shot"],
  ["the player's shot", "a saucer's shot"],
  ["a saucer's shot", 'a small saucer'],
  ["a saucer's shot", 'a large saucer'],
])('%s passes through %s', (attacker, target) => {
  expect(encounter(attacker, target, [0, 0])).toEqual(MISS);
});

test('a large rock is round to a shot, and is 40 pixels from killing the ship', () => {
  const hits = (attacker: Name) => (offset: number[]) => encounter(attacker, 'a large rock', offset).destroyed === 2;
  expect(
    [
      [32, 0],
      [23, 23],
      [34, 0],
      [24, 24],
    ].map(hits("the player's shot")),
  ).toEqual([true, true, false, false]);
  expect(
    [
      [39, 0],
      [41, 0],
    ].map(hits('the ship')),
  ).toEqual([true, false]);
});

test('a shot in one corner hits a rock in the opposite corner', () => {
  expect(encounter("the player's shot", 'a large rock', [-23, -23], [4, 4]).score).toBe(20);
});

test('two shots that reach one small rock together score once, and one flies on', () => {
  const game = openSpace()
    .with(rock('small', 200, 200), playerShot(195, 200), playerShot(205, 200))
    .run();
  expect([game.hud.score, count(game, 'playerShot')]).toEqual([100, 1]);
});

test('two shots that reach one saucer together score once', () => {
  const game = openSpace()
    .with(saucer('small', 200, 200), playerShot(195, 200), playerShot(205, 200))
    .run();
  expect([game.hud.score, count(game, 'playerShot')]).toEqual([1000, 1]);
});

test('a second shot can hit a piece on the very frame it breaks off', () => {
  const game = openSpace()
    .with(rock('large', 200, 200), playerShot(200, 200), playerShot(200, 200))
    .run();
  expect([game.hud.score, sizes(game).sort()]).toEqual([70, ['medium', 'small', 'small']]);
});

test('a shot that touches two rocks breaks one', () => {
  const game = openSpace()
    .with(rock('small', 195, 200), rock('small', 205, 200), playerShot(200, 200))
    .run();
  expect([game.hud.score, count(game, 'asteroid')]).toEqual([100, 1]);
});

test('a ship that touches two rocks breaks one and loses one life', () => {
  const game = openSpace()
    .with(rock('small', 520, 372), rock('small', 528, 372))
    .run()
    .until('respawning');
  expect([game.hud.score, game.hud.lives, count(game, 'asteroid')]).toEqual([100, 2, 1]);
});

test.each<[string, Name[], Name[], number]>([
  ['a shot takes a saucer before a rock', ["the player's shot", 'a large saucer'], ['a small rock'], 200],
  ["a saucer's shot takes the ship before a rock", ["a saucer's shot", 'the ship'], ['a small rock'], 0],
  ['a saucer takes the ship before a rock', ['a large saucer', 'the ship'], ['a small rock'], 200],
  [
    "the player's shot gets to a rock before a saucer's",
    ["the player's shot", 'a small rock'],
    ["a saucer's shot"],
    100,
  ],
  ["a saucer's shot gets to the ship before the saucer", ["a saucer's shot", 'the ship'], ['a small saucer'], 0],
  [
    'a shot saves the ship from a small rock at the last moment',
    ["the player's shot", 'a small rock'],
    ['the ship'],
    100,
  ],
  [
    'a shot saves the ship from a saucer at the last moment',
    ["the player's shot", 'a small saucer'],
    ['the ship'],
    1000,
  ],
])('%s', (_, victims, survivors, score) => {
  const game = openSpace();
  const bodies = new Map([...survivors, ...victims].map((name) => [name, PUT[name](game, 200, 200)]));
  game.with(...bodies.values()).run();
  expect([...bodies].filter(([, body]) => body.alive).map(([name]) => name)).toEqual(survivors);
  expect(game.hud.score).toBe(score);
});

test('only where things end up counts, so a fast shot can skip the rim of a rock', () => {
  // The shot is at x 543.625 and then 551.5.
  const game = openSpace()
    .with(rock('small', 547.5, 382))
    .run(10, Button.fire);
  expect([game.hud.score, count(game, 'playerShot')]).toEqual([0, 1]);
});

test('an explosion harms neither the ship nor a shot', () => {
  const game = openSpace();
  shoot(game, rock('small', 200, 200));
  shipAt(game, 200, 200).with(playerShot(200, 200)).run(30);
  expect([game.phase, count(game, 'playerShot'), game.hud.score]).toEqual(['playing', 1, 100]);
});

test.each([
  ['the wreck', killShip],
  ['a ship in hyperspace', jump],
])('nothing touches %s', (_, vanish) => {
  const game = openSpace();
  const ship = shipOf(game);
  vanish(game);
  for (const name of ['a large rock', 'a large saucer', "a saucer's shot"] as const) {
    const body = PUT[name](game, ship.x, ship.y);
    game.with(body).run(2);
    expect(body.alive, name).toBe(true);
    game.mix.remove(body);
  }
});
