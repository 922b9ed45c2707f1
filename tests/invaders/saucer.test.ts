import { describe, expect, test } from 'vitest';
import { InvaderShot } from '../../src/games/invaders/invader-shot.ts';
import { Saucer, SaucerExplosion } from '../../src/games/invaders/saucer.ts';
import type { Scene } from '../../src/testing/index.ts';
import {
  changes,
  columnsOf,
  cuesOf,
  emptySky,
  fireOn,
  framesOf,
  hitCannon,
  launches,
  places,
  poseOf,
  quiet,
  range,
  start,
  thinTo,
  wears,
} from './stage.ts';

const comesAndGoes = (game: Scene, last: number) => changes(game, last, () => game.seen('saucer').length);

describe('its visits', () => {
  test("the saucer comes 25.6 seconds after the rack's first drop, and as often after that", () => {
    expect(comesAndGoes(quiet(), 3643)).toEqual([2107, 2383, 3643]);
  });

  test('in later waves the wait starts with the wave', () => {
    expect(comesAndGoes(quiet({ wave: 2 }), 1600)).toEqual([1537]);
  });

  test('after an even number of shots it comes from the right, two pixels every third frame', () => {
    const game = quiet();
    const saucer = (frame: number) => places(game.runTo(frame), 'saucer');
    expect([2107, 2109, 2110, 2382].map(saucer)).toEqual([[[190, 40]], [[190, 40]], [[188, 40]], [[8, 40]]]);
  });

  test('after an odd number of shots it comes from the left', () => {
    const game = fireOn(quiet(), 130);
    expect(places(game.runTo(2107), 'saucer')).toEqual([[11, 40]]);
    expect(comesAndGoes(game, 2400)).toEqual([2107 + 273]);
  });

  test('a shot still in flight is not yet counted', () => {
    expect(places(fireOn(quiet(), 2100).runTo(2107), 'saucer')).toEqual([[190, 40]]);
  });

  test('it comes for eight invaders, but not for seven', () => {
    expect(comesAndGoes(thinTo(quiet({ wave: 2 }), 8), 1700)).toEqual([1537]);
    expect(comesAndGoes(thinTo(quiet({ wave: 2 }), 7), 1700)).toEqual([]);
  });

  test('once it has started it finishes its trip, however few invaders are left', () => {
    expect(comesAndGoes(thinTo(quiet().runTo(2107), 7), 2400)).toEqual([2383]);
  });

  test('it waits for a squiggly shot to burst and go, and the next visit is on time', () => {
    // The shot moves on 2107 and stops on 2110, so its burst goes on 2122.
    const game = quiet()
      .runTo(2104)
      .with(new InvaderShot('squiggly', 200, 220));
    expect(comesAndGoes(game, 3643)).toEqual([2125, 2125 + 276, 3643]);
  });

  test('no squiggly shot comes while the saucer flies, but the others do', () => {
    const game = start();
    launches(game, 2106, { caught: true });
    const during = launches(game, 2383, { caught: true });
    expect(new Set(during.map(({ style }) => style))).toEqual(new Set(['rolling', 'plunger']));
    expect(columnsOf(launches(game, 2386, { caught: true }), 'squiggly')).toHaveLength(1);
  });

  test('squiggly shots go on when there are too few invaders for the saucer', () => {
    const game = thinTo(start({ wave: 2 }), 7);
    launches(game, 1537, { caught: true });
    expect(columnsOf(launches(game, 1600, { caught: true }), 'squiggly')).not.toEqual([]);
  });

  test('a death holds up neither the saucer nor its timer', () => {
    const game = quiet().runTo(2080);
    hitCannon(game);
    expect(comesAndGoes(game, 2400)).toEqual([2107, 2383]);
  });

  test('it warbles from where it is, for as long as it flies', () => {
    const warble = cuesOf(quiet().runTo(2400), 'saucer');
    expect(framesOf(warble)).toEqual(range(2107, 2382));
    expect([warble[0]?.x, warble.at(-1)?.x]).toEqual([202, 20]);
  });
});

describe('shooting it', () => {
  /** Wastes all shots but the last, which hits a saucer just as it comes in. The saucer's next turn is a frame later. */
  function hitWithShot(count: number): Scene {
    const game = emptySky();
    for (const shot of range(0, count - 1)) fireOn(game, 130 + 61 * shot);
    return game.run(40).with(new Saucer('left')).run(2);
  }

  const WORTH = [50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100, 100];

  test.each([...WORTH.map((points, index) => [index + 1, points]), [16, 50], [23, 300], [38, 300]])(
    "hit by the wave's shot number %i, it pays %i",
    (count, points) => {
      expect(hitWithShot(count).run(30).hud.score).toBe(points);
    },
  );

  test('it stops, explodes on its next turn, pays on the eighth and goes on the thirty-second', () => {
    const game = hitWithShot(1);
    const s = game.frame;
    const wreck = () => game.mix.one(SaucerExplosion);
    expect([places(game, 'saucer'), wears(wreck(), 'saucer')]).toEqual([[], true]);
    expect(game.run() && wears(wreck(), 'saucerExplosion')).toBe(true);
    expect(changes(game, s + 30, () => game.hud.score)).toEqual([s + 1 + 7 * 3]);
    expect([places(game, 'saucerExplosion'), wears(wreck(), 'saucerPoints')]).toEqual([[[9, 40]], true]);
    expect(changes(game, s + 120, () => places(game, 'saucerExplosion'))).toEqual([s + 1 + 31 * 3]);
  });

  test('each prize has its own picture', () => {
    const shown = [1, 3, 4, 8].map((count) =>
      poseOf(hitWithShot(count).run(30).mix.one(SaucerExplosion), 'saucerPoints'),
    );
    expect(shown).toEqual([0, 1, 2, 3]);
  });

  test('the warble gives way to the sound of the hit', () => {
    const game = hitWithShot(1);
    const s = game.frame;
    expect(game.run(100).cues.filter(({ frame }) => frame >= s)).toEqual([{ name: 'saucerHit', x: 21, frame: s }]);
  });

  test('the shot leaves no burst, and the gun is ready two frames later', () => {
    expect(hitWithShot(1).run().seen('playerShotBurst')).toEqual([]);
    expect(cuesOf(fireOn(hitWithShot(1), 173), 'shot')).toHaveLength(1);
    expect(framesOf(cuesOf(fireOn(hitWithShot(1), 174), 'shot'))).toEqual([130, 174]);
  });

  test('a shot that finishes before the points are paid changes them', () => {
    const game = hitWithShot(7);
    fireOn(game, game.frame + 2).with(new InvaderShot('plunger', 23, 190));
    expect(game.run(30).hud.score).toBe(300);
  });

  test('a death does not set the count of shots back', () => {
    const game = fireOn(quiet(), 130).runTo(600);
    hitCannon(game);
    expect(places(game.runTo(2107), 'saucer')).toEqual([[11, 40]]);
  });
});
