import { expect, test } from 'vitest';
import { Button } from '../../src/core/index.ts';
import { InvaderShot, InvaderShotBurst } from '../../src/games/invaders/invader-shot.ts';
import { PlayerShotBurst } from '../../src/games/invaders/player-shot.ts';
import { Ground, Shield } from '../../src/games/invaders/shield.ts';
import type { Scene } from '../../src/testing/index.ts';
import {
  cuesOf,
  emptySky,
  fireOn,
  framesOf,
  hitCannon,
  only,
  pixelsOf,
  places,
  quiet,
  rackAt,
  range,
  start,
} from './stage.ts';

const shieldPixels = (game: Scene) => game.mix.all(Shield).flatMap(pixelsOf);
const less = (pixels: string[], gone: string[]) => pixels.filter((pixel) => !gone.includes(pixel));
const block = (xs: number[], ys: number[]) => xs.flatMap((x) => ys.map((y) => `${x},${y}`));
const WHOLE = shieldPixels(start());

/** The barrel is at x 34, under the left foot of the first shield. */
const underShield = () => emptySky().runTo(138, Button.right);

test('four shields stand above the cannon, and the ground runs under it', () => {
  expect(start().seen('shield')).toMatchObject([32, 77, 122, 167].map((x) => ({ x, y: 192, width: 22, height: 16 })));
  expect(start().mix.all(Ground).flatMap(pixelsOf)).toEqual(block(range(0, 223), [239]));
});

test("the player's shot takes the pixels under itself at once, and those under its burst as that goes", () => {
  const game = fireOn(underShield(), 140).runTo(142);
  const pierced = less(WHOLE, block([34], range(204, 207)));
  expect(shieldPixels(game)).toEqual(pierced);
  expect(places(game.run(), 'playerShotBurst')).toEqual([[31, 202]]);
  const burst = game.mix.all(PlayerShotBurst).flatMap(pixelsOf);
  expect(shieldPixels(game.runTo(157))).toEqual(pierced);
  expect(shieldPixels(game.run())).toEqual(less(pierced, burst));
});

test('the gun is busy for sixteen frames after a shot strikes a shield', () => {
  const secondPressOn = (frame: number) => framesOf(cuesOf(fireOn(fireOn(underShield(), 140), frame), 'shot'));
  expect([secondPressOn(158), secondPressOn(159)]).toEqual([[140], [140, 159]]);
});

test('an alien shot wears a shield away from above in the same way', () => {
  const shot = new InvaderShot('squiggly', 86, 186);
  const game = emptySky().with(shot).run(3);
  const pierced = less(WHOLE, pixelsOf(shot));
  expect(shieldPixels(game)).toEqual(pierced);
  const burst = game.run(3).mix.all(InvaderShotBurst).flatMap(pixelsOf);
  expect(shieldPixels(game.runTo(14))).toEqual(pierced);
  expect(shieldPixels(game.run())).toEqual(less(pierced, burst));
  expect(shieldPixels(game).length).toBeLessThan(pierced.length);
});

test('a shot flies up into the arch before it strikes', () => {
  const game = fireOn(emptySky().runTo(147, Button.right), 150);
  expect(places(game.runTo(154), 'playerShotBurst')).toEqual([[40, 198]]);
});

test('a few shots dig a hole that the next one passes through', () => {
  const game = underShield();
  const bursts = range(0, 4).map((shot) => {
    fireOn(game, 140 + 70 * shot).until(() => game.seen('playerShotBurst').length);
    return game.seen('playerShotBurst')[0]?.y;
  });
  expect([bursts[0], bursts.at(-1)]).toEqual([202, 34]);
});

test.each(range(0, 4))('one last pixel of shield stops a shot from either side (%i)', (offset) => {
  const speck = () => {
    const game = underShield();
    const { shape } = game.mix.one(Shield) as Shield;
    if (shape.type === 'sprite') shape.pixels.fill(0).fill(1, (6 + offset) * 22 + 2, (6 + offset) * 22 + 3);
    return game;
  };
  expect(fireOn(speck(), 140).run(8).seen('playerShotBurst')).toHaveLength(1);
  expect(
    speck()
      .with(new InvaderShot('plunger', 34, 184))
      .run(18)
      .seen('invaderShotBurst'),
  ).toHaveLength(1);
});

test('a shot that strikes a shield kills no invader', () => {
  const game = fireOn(quiet({ wave: 7 }).runTo(138, Button.right), 140).run(30);
  expect([game.seen('invader').length, game.hud.score]).toEqual([55, 0]);
});

test('an invader wipes out the shield in its cell and just above, and is unharmed', () => {
  const game = rackAt(only(quiet(), 1, 1), 80, 204).run();
  expect(shieldPixels(game)).toEqual(less(WHOLE, block(range(80, 95), range(196, 211))));
  expect(places(game, 'invader')).toEqual([[80, 204]]);
});

test('a burst on the ground nicks the line', () => {
  const game = emptySky()
    .with(new InvaderShot('rolling', 68, 226))
    .run(6);
  const burst = game.mix.all(InvaderShotBurst).flatMap(pixelsOf);
  const ground = game.run(9).mix.all(Ground).flatMap(pixelsOf);
  expect(ground).toEqual(less(block(range(0, 223), [239]), burst));
  expect(ground.length).toBeLessThan(224);
});

test('a death does not mend the shields', () => {
  const game = fireOn(underShield(), 140).run(20);
  const worn = shieldPixels(game);
  hitCannon(game);
  expect(shieldPixels(game.until('playing'))).toEqual(worn);
  expect(worn).not.toEqual(WHOLE);
});

test("one game's damage does not show in the next", () => {
  fireOn(underShield(), 140).run(20);
  expect(shieldPixels(start())).toEqual(WHOLE);
});
