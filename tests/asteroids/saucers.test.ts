import { describe, expect, test } from 'vitest';
import { Button, type Point } from '../../src/engine.ts';
import { Rock } from '../../src/games/asteroids/rock.ts';
import { Saucer } from '../../src/games/asteroids/saucer.ts';
import { SaucerShot } from '../../src/games/asteroids/shot.ts';
import type { Scene } from '../../src/testing/index.ts';
import {
  centres,
  count,
  cuesOf,
  distinct,
  dodging,
  framesOf,
  gaps,
  jump,
  killShip,
  launched,
  loadDice,
  lull,
  moves,
  muzzle,
  openSpace,
  range,
  rock,
  saucer,
  saucerComes,
  saucerGoes,
  saucerShot,
  share,
  shipAt,
  shoot,
  sizes,
  tickAfter,
  withScore,
} from './stage.ts';

const saucerOf = (game: Scene): Saucer => game.mix.one(Saucer) as Saucer;

/** Waits for so many saucers, spiriting each away as it comes. */
const arrivals = (game: Scene, length: number) =>
  range(1, length).map(() => {
    const frame = saucerComes(game);
    const [size] = sizes(game, 'saucer');
    game.without(Saucer);
    return { frame, size };
  });

describe('when a saucer comes', () => {
  test('left in peace, a large one enters after 508 frames, fires 11 shots and is gone 511 frames later', () => {
    const game = launched();
    const entered = saucerComes(game);
    expect(entered).toBe(128 + 508);
    expect(game.seen('saucer')).toMatchObject([{ size: 'large', width: 40, height: 24 }]);
    expect(saucerGoes(game) - entered).toBe(511);
    expect(framesOf(cuesOf(game, 'saucerShot'))).toEqual(range(0, 10).map((shot) => entered + 72 + 40 * shot));
  });

  test('the wait for the next starts when it leaves', () => {
    const game = lull();
    saucerComes(game);
    const gone = saucerGoes(game);
    expect(saucerComes(game)).toBe(tickAfter(gone, 140));
  });

  test('if it is shot, the wait starts when its explosion ends', () => {
    const game = lull();
    saucerComes(game);
    const hit = shoot(game, saucerOf(game));
    expect(saucerComes(game)).toBe(tickAfter(hit + 38, 140));
  });

  test('each wait is 24 frames shorter than the last, down to 128', () => {
    expect(gaps(framesOf(arrivals(lull(), 22)))).toEqual(range(1, 21).map((nth) => 4 * Math.max(146 - 6 * nth, 32)));
  });

  test('a new wave starts with the long wait, and then carries on with the shorter ones', () => {
    const game = lull();
    arrivals(game, 2);
    const placed = shoot(game, game.mix.one(Rock) as Rock) + 165;
    expect(framesOf(arrivals(game, 2))).toEqual([tickAfter(placed, 127), tickAfter(placed, 127 + 128)]);
  });

  test.each([300, 301, 302, 303])('after a death on frame %i, the wait starts afresh as the ship returns', (hit) => {
    const game = lull().runTo(hit - 1);
    killShip(game);
    const back = game.until('playing').frame;
    // The frame of the return counts.
    expect(saucerComes(game)).toBe(tickAfter(back - 1, 146));
  });

  test('time in hyperspace does not count', () => {
    const game = loadDice(lull(), 0.5).runTo(200);
    expect(saucerComes(jump(game))).toBe(636 + 48 - 4);
  });

  /** A rock breaks on frame 596, 40 frames before the saucer is due, and leaves so many. */
  function delayed(rocks: number, wave: number, breaker = shoot): number {
    const game = lull(rocks, { wave }).runTo(595);
    breaker(game, rock('small', 200, 200));
    return saucerComes(game);
  }

  // The lull ends 80 ticks after frame 596, on 916, and the saucer tries on 636 and every 72 frames after.
  test.each([
    [1, 6],
    [2, 7],
    [3, 8],
    [4, 9],
    [5, 10],
    [9, 10],
  ])('in wave %i it waits for a lull in the rock-breaking, unless fewer than %i rocks are left', (wave, limit) => {
    expect([delayed(limit - 1, wave), delayed(limit, wave)]).toEqual([636, 924]);
  });

  test('the lull that it waits for is 320 frames', () => {
    const comes = (hit: number) => {
      const game = lull(6).runTo(hit - 1);
      shoot(game, rock('small', 200, 200));
      return saucerComes(game);
    };
    expect([comes(319), comes(320)]).toEqual([636, 708]);
  });

  test('a rock broken by a saucer holds the next one back too', () => {
    expect(delayed(6, 1, (game, target) => game.with(target, saucerShot(200, 200)).run().frame)).toBe(924);
  });

  test('none comes just after the last rock is broken', () => {
    expect(delayed(0, 1)).toBe(tickAfter(596 + 165, 127));
  });
});

describe('which saucer comes', () => {
  test('the first three of a game are large, whatever the score', () => {
    const game = withScore(lull(), 50_000);
    expect(arrivals(game, 5).map(({ size }) => size)).toEqual(['large', 'large', 'large', 'small', 'small']);
  });

  test('from 30,000 points the rest are all small', () => {
    const fourth = (score: number) => arrivals(loadDice(withScore(lull(), score), 0), 4)[3].size;
    expect([fourth(29_990), fourth(30_000)]).toEqual(['large', 'small']);
  });

  test.each([
    [4, 62],
    [19, 17],
    [25, 17],
  ])('below that, saucer %i is large %i times in 256', (nth, chances) => {
    const size = (roll: number) => arrivals(loadDice(lull(), roll / 256), nth)[nth - 1].size;
    expect([size(chances - 1), size(chances)]).toEqual(['large', 'small']);
  });

  test('the small one is half the size', () => {
    expect(
      openSpace()
        .with(saucer('small', 100, 100))
        .seen('saucer'),
    ).toMatchObject([{ width: 20, height: 12 }]);
  });
});

describe("a saucer's path", () => {
  test('it enters level, from either side with even odds, and most often near the top', () => {
    const game = lull();
    const entries = range(1, 300).map(() => {
      saucerComes(game);
      const [place] = centres(game, 'saucer');
      const [move] = moves(game, 'saucer', dodging(game));
      game.without(Saucer);
      return { ...place, course: `${place.x} by ${move.x}, ${move.y}` };
    });
    expect(new Set(entries.map(({ course }) => course))).toEqual(new Set(['2 by 2, 0', '1021.875 by -2, 0']));
    expect(Math.abs(share(entries, ({ x }) => x === 2) - 0.5)).toBeLessThan(0.1);
    expect(Math.abs(share(entries, ({ y }) => y <= 256) - 0.5)).toBeLessThan(0.1);
  });

  test('every 128 frames it may climb or dive, and half the time it flies level', () => {
    const game = openSpace();
    const legs: number[] = [];
    for (const _ of range(1, 50)) {
      game.with(new Saucer('small', 'left', 700)).run(127, dodging(game));
      for (const _ of range(1, 3)) {
        const climbs = distinct(range(1, 128).map(() => moves(game, 'saucer', dodging(game))[0].y));
        expect(climbs).toHaveLength(1);
        legs.push(...climbs);
      }
      saucerGoes(game);
    }
    expect(distinct(legs)).toEqual([-2, 0, 2]);
    expect(Math.abs(share(legs, (climb) => climb === 0) - 0.5)).toBeLessThan(0.1);
  });

  test('it wraps from top to bottom', () => {
    const game = loadDice(openSpace(), 0)
      .runTo(250)
      .with(saucer('large', 2, 10));
    expect(centres(game.runTo(265), 'saucer')).toEqual([{ x: 30, y: 758 }]);
  });

  test.each(['left', 'right'] as const)(
    'from the %s it leaves on its 512th move, with no explosion or points',
    (side) => {
      const game = openSpace().with(new Saucer('small', side, 100));
      expect([saucerGoes(game) - 128, count(game, 'explosion'), game.hud.score]).toEqual([512, 0, 0]);
    },
  );
});

describe("a saucer's fire", () => {
  /** Lets the saucer fire its next shot. Gives where it was, how it moved, and the shot's velocity less its own. */
  function nextShot(game: Scene) {
    game.until(({ mix }) => mix.one(SaucerShot));
    const [after] = centres(game, 'saucer');
    const own = { x: saucerOf(game).dx, y: saucerOf(game).dy };
    const [shot] = moves(game, 'saucerShot');
    game.without(SaucerShot);
    return { from: { x: after.x - own.x, y: after.y - own.y }, own, aim: { x: shot.x - own.x, y: shot.y - own.y } };
  }

  function aimAt(ship: Point, score: number, dice: number) {
    const game = loadDice(withScore(shipAt(openSpace(), ship.x, ship.y), score), dice);
    // It changes course on frame 256, before its first shot.
    const { from, own, aim } = nextShot(game.runTo(200).with(saucer('small', 2, 300)));
    const angle = Math.atan2(from.y + 32 * own.y - ship.y, ship.x - from.x - 32 * own.x);
    return { aim, best: Math.round((angle * 128) / Math.PI) };
  }

  // The furthest is nearer across the edge, which the saucer ignores.
  const SHIPS = [
    { x: 524, y: 372 },
    { x: 1000, y: 750 },
    { x: 20, y: 60 },
    { x: 170, y: 500 },
  ];

  test.each([
    [0, -16, 15],
    [34_990, -16, 15],
    [35_000, -7, 8],
  ])('at %i points the small one aims at the ship, off by %i to %i steps', (score, least, most) => {
    for (const ship of SHIPS) {
      const [low, high] = [aimAt(ship, score, 0), aimAt(ship, score, 0.9999)];
      expect([low.aim, high.aim]).toEqual([muzzle(low.best + least), muzzle(high.best + most)]);
    }
  });

  test('the large one fires any way at all, wherever the ship is', () => {
    const headings = [0, 50, 128, 201, 255];
    const aims = headings.map((roll) => nextShot(loadDice(openSpace(), roll / 256).with(saucer('large', 2, 100))).aim);
    expect(aims).toEqual(headings.map(muzzle));
  });

  test('its shot is gone 68 frames later, even if the saucer is shot first', () => {
    const game = loadDice(openSpace(), 0).with(saucer('large', 2, 100));
    const fired = game.until((now) => count(now, 'saucerShot')).frame;
    shoot(game, saucerOf(game));
    expect(game.until((now) => !count(now, 'saucerShot')).frame - fired).toBe(68);
  });

  test('it holds its fire while the ship is in hyperspace, and takes up the count where it left off', () => {
    const game = loadDice(lull(), 0.5);
    const entered = saucerComes(game);
    game.run(1, dodging(game, Button.hyperspace)).run(130, dodging(game));
    expect(framesOf(cuesOf(game, 'saucerShot'))).toEqual([entered + 72 + 44]);
  });

  test('it does not fire at a wreck, and is gone when the turn ends', () => {
    const game = lull();
    saucerComes(game);
    killShip(game);
    game.run(192, dodging(game));
    expect(count(game, 'saucer')).toBe(1);
    expect([count(game.until('respawning'), 'saucer'), cuesOf(game, 'saucerShot')]).toEqual([0, []]);
  });
});
