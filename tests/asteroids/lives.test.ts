import { expect, test } from 'vitest';
import { Button } from '../../src/engine.ts';
import { Rock } from '../../src/games/asteroids/rock.ts';
import { Saucer } from '../../src/games/asteroids/saucer.ts';
import type { Scene } from '../../src/testing/index.ts';
import {
  centres,
  count,
  cuesOf,
  fire,
  headingOf,
  killShip,
  lull,
  moves,
  openSpace,
  parked,
  range,
  rock,
  saucer,
  saucerShot,
  shoot,
  withScore,
} from './stage.ts';

/** The ship is hit on frame 130, so the turn ends on 323 and the next ship is due on 338. */
function wrecked(game: Scene = openSpace().with(...parked(1))): Scene {
  killShip(game.runTo(129));
  return game;
}

test.each([
  [130, 191],
  [131, 192],
])(
  'ramming a small rock on frame %i pays 100, and costs a life when the wreck clears %i frames later',
  (hit, wreck) => {
    const game = lull()
      .runTo(hit - 1)
      .with(rock('small', 524, 372))
      .run();
    expect([game.phase, game.hud.score, count(game, 'player')]).toEqual(['playerExploding', 100, 0]);
    expect([game.runTo(hit + wreck - 1).hud.lives, count(game, 'playerExplosion')]).toEqual([3, 1]);
    expect([game.run().hud.lives, count(game, 'playerExplosion')]).toEqual([2, 0]);
    expect([game.until('respawning').frame - hit, game.session.banner]).toEqual([wreck + 2, null]);
    expect(game.until('playing').frame - hit).toBe(wreck + 17);
    expect(centres(game, 'player')).toEqual([{ x: 524, y: 372 }]);
  },
);

test('the wreck stays where the ship was hit, and the next ship starts at rest with the same heading', () => {
  const game = lull().run(10, Button.left).run(40, Button.thrust);
  killShip(game);
  const wreck = centres(game, 'playerExplosion');
  expect(centres(game.run(150), 'playerExplosion')).toEqual(wreck);
  game.until('playing', { hands: Button.right | Button.thrust });
  expect([headingOf(game), centres(game, 'player')]).toEqual([30, [{ x: 524, y: 372 }]]);
  expect(range(1, 4).flatMap(() => moves(game, 'player'))).toEqual(Array(4).fill({ x: 0, y: 0 }));
});

test('the ship stays away for as long as a rock is in the middle, and comes as soon as it has gone', () => {
  const game = wrecked()
    .with(rock('small', 400, 300))
    .run(5000);
  expect([game.phase, count(game, 'player')]).toEqual(['respawning', 0]);
  expect(game.without(Rock).run().phase).toBe('playing');
});

test('it returns on the frame after a rock drifts out of the middle', () => {
  const game = wrecked()
    .runTo(330)
    .with(rock('small', 400, 300, -1, 0));
  const left = game.until((now) => centres(now, 'asteroid')[1].x < 384).frame;
  expect(game.until('playing').frame).toBe(left + 1);
});

test.each([
  ['left', [384, 400], [383.875, 400]],
  ['right', [640, 400], [640.125, 400]],
  ['top', [500, 256], [500, 255.875]],
  ['bottom', [500, 512], [500, 512.125]],
])("at the %s of the middle square, it is a rock's centre that counts", (_, inside, outside) => {
  const phase = ([x, y]: number[]) =>
    wrecked()
      .with(rock('large', x, y))
      .runTo(338).phase;
  expect([phase(inside), phase(outside)]).toEqual(['respawning', 'playing']);
});

test("a rock's explosion in the middle holds the ship back too", () => {
  const game = wrecked().runTo(329);
  const hit = shoot(game, rock('small', 400, 300));
  expect(game.until('playing').frame).toBe(hit + 38 + 1);
});

test('a shot in the middle does not hold it back, and can kill it as it appears', () => {
  const game = wrecked().runTo(330).with(saucerShot(524, 372));
  expect(game.until('playerExploding').frame).toBe(338);
});

test("a saucer's explosion is cleared away as the turn ends", () => {
  const game = wrecked().runTo(300);
  shoot(game, saucer('large', 200, 200));
  expect([count(game.runTo(322), 'explosion'), count(game.run(), 'explosion')]).toEqual([1, 0]);
});

test.each([
  [9_970, 9_990, 0],
  [9_980, 10_000, 1],
  [9_990, 10_010, 1],
  [10_000, 10_020, 0],
  [19_990, 20_010, 1],
  [99_990, 100_010, 1],
])('a large rock takes the score from %i to %i, and earns %i ships', (before, after, ships) => {
  const game = withScore(openSpace(), before);
  const { lives } = game.hud;
  shoot(game, rock('large', 200, 200));
  expect(game.hud).toMatchObject({ score: after, lives: lives + ships });
  expect(cuesOf(game, 'extraLife')).toHaveLength(ships);
});

test('ships keep adding up past 255', () => {
  expect(withScore(openSpace({ lives: 99 }), 2_000_000).hud.lives).toBe(299);
});

test('the game ends two frames after the last wreck clears', () => {
  const game = wrecked(lull(1, { lives: 1 })).until('gameOver');
  expect([game.frame, game.hud.lives]).toEqual([323, 0]);
});

test('a shot still in flight after the last death can earn a ship and save the game', () => {
  const game = fire(withScore(lull(1, { lives: 1 }), 9_990).with(rock('small', 900, 372)));
  expect(wrecked(game).hud).toMatchObject({ score: 9_990, lives: 1 });
  expect(game.until('playing').hud).toMatchObject({ score: 10_090, lives: 1 });
});

test('so can the crash itself', () => {
  const game = withScore(lull(1, { lives: 1 }), 9_990)
    .with(rock('small', 524, 372))
    .run();
  expect([game.phase, game.until('playing').hud.lives]).toEqual(['playerExploding', 1]);
});

test('after game over the rocks and the saucer fly on in silence, but the frame, phase and score stand still', () => {
  const game = wrecked(openSpace({ lives: 1 })).runTo(300);
  game.with(rock('large', 100, 600, 1, 1), saucer('large', 2, 100)).until('gameOver');
  const { frame, hud, cues } = game;
  const heard = cues.length;
  expect(moves(game, 'asteroid')).toEqual([{ x: 1, y: 1 }]);
  expect(moves(game, 'saucer')).toEqual([{ x: 2, y: 0 }]);
  shoot(game, game.mix.one(Saucer) as Saucer);
  game.run(300, Button.fire | Button.thrust);
  expect([game.frame, game.phase, game.hud, cues.length]).toEqual([frame, 'gameOver', hud, heard]);
  expect(count(game, 'player')).toBe(0);
});

test('no wave comes after game over', () => {
  const game = wrecked(openSpace({ lives: 1 })).runTo(250);
  shoot(game, rock('small', 200, 200));
  game.until('gameOver').run(600);
  expect([game.session.flyers(), game.hud.wave]).toEqual([[], 1]);
});
