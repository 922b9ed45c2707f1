import { describe, expect, test } from 'vitest';
import { Button } from '../../src/core/index.ts';
import { CannonExplosion } from '../../src/games/invaders/cannon.ts';
import { InvaderShot } from '../../src/games/invaders/invader-shot.ts';
import { Shield } from '../../src/games/invaders/shield.ts';
import {
  cannonOf,
  changes,
  cuesOf,
  emptySky,
  fireOn,
  framesOf,
  hitCannon,
  invaderAt,
  launches,
  places,
  poseOf,
  quiet,
  rackMoves,
  range,
  start,
  wears,
} from './stage.ts';

describe('steering', () => {
  test.each([
    ['Right', Button.right],
    ['Left and Right together', Button.left | Button.right],
  ])('with %s held, the cannon sets off as it appears and stops at the wall', (_, held) => {
    const game = quiet();
    const cannon = (frame: number) => places(game.runTo(frame, held), 'player');
    expect([128, 129, 296, 297, 400].map(cannon)).toEqual([[], [[17, 216]], [[184, 216]], [[185, 216]], [[185, 216]]]);
  });

  test('the cannon stops dead when the button is let go, and goes no further left than it began', () => {
    const game = quiet().runTo(128).run(10, Button.right);
    expect(cannonOf(game.run(10)).x).toBe(26);
    expect(cannonOf(game.run(4, Button.left)).x).toBe(22);
    expect(cannonOf(game.run(40, Button.left)).x).toBe(16);
  });

  test('play begins when the cannon appears', () => {
    expect(start().runTo(130).phases).toEqual([
      { phase: 'respawning', frame: 0 },
      { phase: 'playing', frame: 129 },
    ]);
  });
});

describe('firing', () => {
  const shotsFired = (game: ReturnType<typeof quiet>) => framesOf(cuesOf(game, 'shot'));

  test('a shot that hits nothing rises to the top and bursts there', () => {
    const game = fireOn(start(), 130);
    const shot = (frame: number) => places(game.runTo(frame), 'playerShot');
    const burst = (frame: number) => places(game.runTo(frame), 'playerShotBurst');
    expect([130, 131, 174, 175].map(shot)).toEqual([[[24, 212]], [[24, 208]], [[24, 36]], []]);
    expect([175, 189, 190].map(burst)).toEqual([[[21, 34]], [[21, 34]], []]);
  });

  test('the gun fires again on the frame after the burst has gone, and no sooner', () => {
    expect(shotsFired(fireOn(fireOn(start(), 130), 191))).toEqual([130, 191]);
    expect(shotsFired(fireOn(fireOn(start(), 130), 190).run(20))).toEqual([130]);
  });

  test('holding Fire fires only once', () => {
    expect(shotsFired(quiet().runTo(129).runTo(400, Button.fire))).toEqual([130]);
  });

  test('a release and a new press during the flight are lost', () => {
    expect(shotsFired(fireOn(quiet(), 130).run(20).runTo(400, Button.fire))).toEqual([130]);
  });

  test('Fire held from the start does nothing until the cannon appears', () => {
    expect(shotsFired(quiet().runTo(200, Button.fire))).toEqual([129]);
  });

  test('a shot leaves the barrel, is heard from there, and ignores where the cannon goes', () => {
    const game = emptySky()
      .runTo(128)
      .run(43, Button.right)
      .run(1, Button.right | Button.fire);
    expect(cuesOf(game, 'shot')).toEqual([{ name: 'shot', x: 68, frame: 172 }]);
    expect(places(game.run(10, Button.left), 'playerShot')).toEqual([[68, 172]]);
  });

  test('a shot that kills leaves no burst, and the gun waits for the explosion to go', () => {
    const killing = () => fireOn(quiet().runTo(128).runTo(208, Button.right), 304).runTo(325);
    expect([...killing().seen('playerShot'), ...killing().seen('playerShotBurst')]).toEqual([]);
    expect(shotsFired(fireOn(killing(), 340).run(5))).toEqual([304]);
    expect(shotsFired(fireOn(killing(), 341))).toEqual([304, 341]);
  });

  test('a shot that meets an invader and a shield at once kills the invader', () => {
    const game = fireOn(quiet().runTo(128).runTo(208, Button.right), 304).runTo(323);
    game.with(new Shield(93, 120)).run();
    expect(game.hud.score).toBe(10);
    expect(game.run().seen('playerShotBurst')).toEqual([]);
  });
});

describe('death', () => {
  test('a hit costs a life once the explosion is over, and a new cannon comes in at the left', () => {
    const game = quiet().runTo(172, Button.right);
    const h = hitCannon(game);
    expect(changes(game, h + 188, () => game.hud.lives)).toEqual([h + 60]);
    expect([game.hud.lives, places(game, 'player')]).toEqual([2, []]);
    expect(places(game.run(), 'player')).toEqual([[16, 216]]);
    expect(game.phases.slice(2)).toEqual([
      { phase: 'playerExploding', frame: h },
      { phase: 'respawning', frame: h + 60 },
      { phase: 'playing', frame: h + 189 },
    ]);
    expect(cuesOf(game, 'cannonHit')).toEqual([{ name: 'cannonHit', x: 68, frame: h }]);
  });

  test('the rack takes five more steps, then waits for the new cannon', () => {
    const game = quiet().runTo(140);
    const h = hitCannon(game);
    expect(rackMoves(game, h + 190)).toEqual([...range(h + 1, h + 5), h + 190]);
    // Frames 130 to 148 moved nineteen invaders, so the twentieth is next.
    expect([invaderAt(game, 9, 2).x, invaderAt(game, 10, 2).x]).toEqual([154, 168]);
  });

  test('the invaders fire for four more frames, then hold off until the new cannon has settled in', () => {
    const game = start().runTo(175);
    const h = hitCannon(game);
    const frames = framesOf(launches(game.without(InvaderShot), h + 236, { caught: true }));
    expect(frames).toEqual([...range(h + 1, h + 4), h + 236]);
  });

  test('a cannon that is hit answers no button', () => {
    const game = quiet().runTo(140);
    hitCannon(game);
    game.run(59, Button.right | Button.fire);
    expect([places(game, 'player'), places(game, 'playerExplosion')]).toEqual([[], [[16, 216]]]);
    expect(cuesOf(game, 'shot')).toEqual([]);
  });

  test('the explosion shows after five frames and flickers every five until it goes', () => {
    const game = quiet().runTo(140);
    const h = hitCannon(game);
    const wreck = () => game.mix.one(CannonExplosion);
    expect(wears(wreck(), 'cannon')).toBe(true);
    const pose = () => wreck() && poseOf(wreck(), 'cannonExplosion');
    expect(changes(game, h + 70, pose)).toEqual(range(1, 12).map((swap) => h + 5 * swap));
  });

  test('two shots at once, and a third into the wreck, cost one life', () => {
    const game = quiet()
      .runTo(140)
      .with(new InvaderShot('plunger', 22, 214), new InvaderShot('squiggly', 23, 190));
    const h = hitCannon(game);
    expect([game.runTo(h + 189).phase, game.hud.lives, cuesOf(game, 'cannonHit').length]).toEqual(['playing', 2, 1]);
  });

  test('a shot in flight still scores after the cannon is hit', () => {
    const game = fireOn(quiet().runTo(128).runTo(208, Button.right), 304);
    hitCannon(game);
    expect([game.runTo(340).phase, game.hud.score]).toEqual(['playerExploding', 10]);
  });

  test('the last explosion plays out before the game is over', () => {
    const game = quiet({ lives: 1 }).runTo(140);
    const h = hitCannon(game);
    expect([game.until('gameOver').frame, game.hud.lives]).toEqual([h + 60, 0]);
  });
});
