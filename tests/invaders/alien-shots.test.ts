import { describe, expect, test } from 'vitest';
import { Button } from '../../src/core/index.ts';
import { reloadNumber } from '../../src/games/invaders/difficulty.ts';
import { InvaderShot, InvaderShotBurst } from '../../src/games/invaders/invader-shot.ts';
import { PlayerShot } from '../../src/games/invaders/player-shot.ts';
import { Shield } from '../../src/games/invaders/shield.ts';
import {
  cannonOf,
  changes,
  columnsOf,
  emptySky,
  fireOn,
  framesOf,
  hitCannon,
  invaderAt,
  keep,
  launches,
  places,
  poseOf,
  quiet,
  rackAt,
  range,
  shoot,
  start,
  thinTo,
  withScore,
} from './stage.ts';

const PLUNGER = [1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8];
const SQUIGGLY = [11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10];

describe('launching', () => {
  test('the first shot is the rolling one, unseen until it moves, and it stops on the first shield', () => {
    const game = start();
    expect(launches(game, 178)).toEqual([{ frame: 176, style: 'rolling', column: 1, x: 33, y: 138 }]);
    const shot = (frame: number) => places(game.runTo(frame), 'invaderShot');
    expect([178, 179, 181, 182].map(shot)).toEqual([[], [[33, 142]], [[33, 142]], [[33, 146]]]);
    // At y 186 its box reaches only the shield's top row, which is bevelled away here.
    game.until(() => game.seen('invaderShotBurst').length);
    expect(places(game, 'invaderShotBurst')).toEqual([[31, 192]]);
  });

  test('a plunger and a squiggly follow, and a beginner never faces two at once', () => {
    expect(launches(start(), 330).slice(0, 3)).toMatchObject([
      { style: 'rolling' },
      { style: 'plunger', column: 1 },
      { style: 'squiggly', column: 11 },
    ]);
    const game = start();
    const falling = range(1, 1000).map((frame) => game.runTo(frame).seen('invaderShot').length);
    expect(Math.max(...falling)).toBe(1);
  });

  test('the three shots take turns, a frame each', () => {
    const turns = launches(start(), 179, { caught: true }).map(({ frame, style }) => `${frame} ${style}`);
    expect(turns).toEqual(['176 rolling', '177 plunger', '178 squiggly', '179 rolling']);
  });

  test('the plunger and the squiggly each go round their own list of columns', () => {
    const list = launches(start(), 280, { caught: true });
    expect(columnsOf(list, 'plunger').slice(0, 32)).toEqual([...PLUNGER, ...PLUNGER]);
    expect(columnsOf(list, 'squiggly').slice(0, 30)).toEqual([...SQUIGGLY, ...SQUIGGLY]);
  });

  test.each([1, 2, 14, 15, 16, 240, 0xffff_ffff])('seed %i starts both lists at another entry', (seed) => {
    const list = launches(start({ seed }), 230, { caught: true });
    for (const [style, table] of [
      ['plunger', PLUNGER],
      ['squiggly', SQUIGGLY],
    ] as const) {
      const others = range(1, table.length - 1).map((first) => [...table.slice(first), ...table.slice(0, first)]);
      expect(others).toContainEqual(columnsOf(list, style).slice(0, table.length));
    }
  });

  test('an empty column wastes the turn and the entry', () => {
    const list = launches(
      keep(start(), (column) => column > 1),
      195,
      { caught: true },
    );
    expect(list.filter(({ style }) => style === 'plunger')).toMatchObject([
      { frame: 180, column: 7 },
      { frame: 192, column: 4 },
      { frame: 195, column: 11 },
    ]);
    expect(columnsOf(list, 'rolling')).toEqual([]);
  });

  test('a death does not set the lists back', () => {
    const game = start();
    const before = launches(game, 180, { caught: true });
    const h = hitCannon(game);
    const after = launches(game, h + 260, { caught: true });
    expect(columnsOf([...before, ...after], 'plunger').slice(0, 8)).toEqual(PLUNGER.slice(0, 8));
  });

  test.each([
    [16, 1],
    [34, 1],
    [35, 2],
    [98, 5],
    [185, 11],
  ])('with the cannon at x %i, the rolling shot comes from column %i', (x, column) => {
    const game = start().runTo(175);
    cannonOf(game).x = x;
    expect(launches(game, 176)).toMatchObject([{ style: 'rolling', column }]);
  });

  test('a cannon to the right of the whole rack is shot at from the last column', () => {
    const game = rackAt(start(), 8, 128).runTo(175);
    cannonOf(game).x = 185;
    expect(launches(game, 176)).toMatchObject([{ column: 11 }]);
  });

  test('the rolling shot does not steer', () => {
    expect(places(start().runTo(176).runTo(200, Button.right), 'invaderShot')).toEqual([[33, 170]]);
  });

  test('the lowest invader of a column fires, from where the ripple is about to put it', () => {
    const game = keep(start(), (column, row) => column > 1 || row === 5).runTo(175);
    // Of 51 invaders, this one is the 41st to move. The second sweep begins on frame 181.
    const shot = launches(game, 182, { caught: true }).at(-1);
    expect([shot, invaderAt(game, 1, 5).x]).toMatchObject([{ style: 'rolling', x: 35, y: 74 }, 26]);
  });
});

describe('reloading', () => {
  test('the invaders reload sooner as the score climbs', () => {
    expect([290, 300, 1090, 1100, 2090, 2100, 3090, 3100].map(reloadNumber)).toEqual([48, 16, 16, 11, 11, 8, 8, 7]);
  });

  test.each([
    [300, 49],
    [1100, 34],
    [2100, 25],
    [3100, 22],
  ])('at %i points a second shot follows the first after %i frames', (score, gap) => {
    const game = withScore(start().without(Shield), score);
    expect(framesOf(launches(game, 176 + gap))).toEqual([176, 176 + gap]);
  });

  test('under 300 points the next shot waits until the last one has burst and gone', () => {
    // 23 moves take it from y 138 to the ground, and its burst goes 12 frames later.
    expect(framesOf(launches(withScore(start().without(Shield), 290), 260))).toEqual([176, 176 + 69 + 12 + 1]);
  });

  test('a shot that is stopped early holds the others up until its burst has gone', () => {
    // It stops on its 13th move, with a count of 14, and the reload number is 16.
    expect(framesOf(launches(withScore(start(), 300), 230))).toEqual([176, 176 + 39 + 12 + 1]);
  });

  test('there is never more than one shot of each kind', () => {
    const game = withScore(
      keep(start().without(Shield), (_, row) => row === 5),
      3100,
    );
    const about = range(1, 600).map((frame) => {
      const { mix } = game.runTo(frame);
      return [...mix.all(InvaderShot), ...mix.all(InvaderShotBurst)].map(({ style }) => style);
    });
    expect(about.filter((styles) => new Set(styles).size < styles.length)).toEqual([]);
    expect(Math.max(...about.map((styles) => styles.length))).toBe(3);
  });
});

describe('the plunger', () => {
  /** Column 1 is all that is left. A plunger leaves it on frame 177, and its burst is about to go. */
  function plungerAboutToGo(invaders: number) {
    const game = keep(start(), (column, row) => column === 1 && row <= invaders).without(Shield);
    launches(game, 176, { caught: true });
    expect(launches(game, 177)).toMatchObject([{ style: 'plunger' }]);
    return game.until(() => game.seen('invaderShotBurst').length).run(7);
  }
  const plungersAfter = (game: ReturnType<typeof start>) =>
    columnsOf(launches(game, game.frame + 60, { caught: true }), 'plunger').length;

  test('once a plunger has gone with one invader left, only the other shots come', () => {
    const game = plungerAboutToGo(1).run(2);
    const styles = launches(game, game.frame + 60, { caught: true }).map(({ style }) => style);
    expect(styles).toContain('squiggly');
    expect(styles).not.toContain('plunger');
  });

  test('it keeps coming while two invaders live', () => {
    expect(plungersAfter(plungerAboutToGo(2).run(2))).toBeGreaterThan(0);
  });

  test('it retires if the last but one dies on the very frame that it goes', () => {
    const game = plungerAboutToGo(2).run();
    shoot(game);
    expect(plungersAfter(game)).toBe(0);
  });

  test('it comes again if the last but one dies a frame after it has gone', () => {
    const game = plungerAboutToGo(2).run(2);
    expect(game.seen('invaderShotBurst')).toEqual([]);
    shoot(game);
    expect(plungersAfter(game)).toBeGreaterThan(0);
  });
});

describe('falling', () => {
  test.each([
    [9, 4],
    [8, 5],
  ])('with %i invaders left a shot falls %i pixels a move', (count, speed) => {
    const game = thinTo(quiet(), count)
      .runTo(129)
      .with(new InvaderShot('plunger', 68, 140));
    expect(places(game.run(9), 'invaderShot')).toEqual([[68, 140 + 3 * speed]]);
  });

  test('a shot that is already falling speeds up when the ninth invader from last dies', () => {
    const game = thinTo(quiet(), 9)
      .runTo(129)
      .with(new InvaderShot('plunger', 68, 140))
      .run(3);
    shoot(game);
    expect(places(game.run(2), 'invaderShot')).toEqual([[68, 149]]);
  });

  test.each(['rolling', 'plunger', 'squiggly'] as const)('the %s shot takes its next picture on each move', (style) => {
    const shot = new InvaderShot(style, 68, 100);
    const game = emptySky().with(shot);
    const poses = range(1, 5).map(() => {
      game.run(3);
      return poseOf(shot, style);
    });
    expect(poses.slice(1)).toEqual(poses.slice(0, -1).map((pose) => (pose + 1) % 4));
  });

  test('a shot stops at the ground, bursts on its next turn and is gone three turns later', () => {
    const game = emptySky().with(new InvaderShot('rolling', 68, 220));
    expect(places(game.runTo(8), 'invaderShot')).toEqual([[68, 228]]);
    expect([places(game.run(), 'invaderShot'), places(game, 'invaderShotBurst')]).toEqual([[], [[66, 230]]]);
    expect(changes(game, 30, () => places(game, 'invaderShotBurst'))).toEqual([6 + 12]);
  });

  test('an invader in the way stops a shot, and is none the worse', () => {
    const game = quiet()
      .runTo(60)
      .with(new InvaderShot('rolling', 31, 122))
      .run(6);
    expect(places(game, 'invaderShotBurst')).toEqual([[29, 128]]);
    expect([game.seen('invader').length, game.hud.score]).toEqual([55, 0]);
  });

  test('an exploding invader stops a shot too', () => {
    const game = quiet().runTo(60);
    shoot(game, invaderAt(game, 1, 1));
    expect(places(game.with(new InvaderShot('plunger', 30, 124)).run(6), 'invaderShotBurst')).toEqual([[28, 130]]);
  });
});

describe('reaching the cannon', () => {
  /** On frame 176 the bottom-left invader, then at x 60, fires at the cannon right below it. */
  function firedOnFrom(y: number) {
    const game = rackAt(
      keep(start(), (column) => column < 7),
      56,
      y,
    )
      .without(Shield)
      .runTo(172, Button.right);
    expect(launches(game, 176)).toMatchObject([{ x: 67, y: y + 10 }]);
    return game;
  }

  test('an invader on the lowest row cannot hurt the cannon', () => {
    const game = firedOnFrom(208).runTo(182);
    expect([game.phase, places(game, 'invaderShotBurst')]).toEqual(['playing', [[65, 224]]]);
  });

  test('from one row higher the shot hits on its first move', () => {
    expect(firedOnFrom(200).until('playerExploding').frame).toBe(179);
  });

  test.each([
    [209, 'playing'],
    [210, 'playerExploding'],
    [218, 'playerExploding'],
    [219, 'playing'],
  ])('a shot over the barrel that moves to y %i leaves the game %s', (y, phase) => {
    expect(
      emptySky()
        .runTo(129)
        .with(new InvaderShot('squiggly', 23, y - 4))
        .run(3).phase,
    ).toBe(phase);
  });

  test("a shot that strikes something else at the cannon's height does not hurt the cannon", () => {
    const game = emptySky()
      .runTo(129)
      .with(new Shield(100, 212), new InvaderShot('rolling', 110, 210))
      .run(6);
    expect([game.phase, places(game, 'invaderShotBurst')]).toEqual(['playing', [[108, 216]]]);
  });
});

describe('shot against shot', () => {
  const duel = (x: number, y: number) => fireOn(emptySky(), 130).with(new InvaderShot('plunger', x, y));

  test.each([22, 23, 24])('an alien shot at x %i and a shot rising at x 24 both burst, at any height', (x) => {
    for (const y of range(100, 116)) {
      const game = duel(x, y).run(26);
      const kinds = game.session
        .flyers()
        .map(({ kind }) => kind)
        .filter((kind) => kind.includes('Shot'));
      expect([kinds.sort(), game.hud.score]).toEqual([['invaderShotBurst', 'playerShotBurst'], 0]);
    }
  });

  test.each([21, 25])('an alien shot at x %i and a shot rising at x 24 pass each other', (x) => {
    const game = duel(x, 100).run(30);
    expect([places(game, 'playerShot'), places(game, 'invaderShot')]).toEqual([[[24, 92]], [[x, 140]]]);
  });

  test("an alien shot's burst stops the player's shot", () => {
    const game = emptySky().with(new InvaderShotBurst(new InvaderShot('rolling', 68, 100)), new PlayerShot(69, 110));
    expect(places(game.run(2), 'playerShotBurst')).toEqual([[66, 104]]);
  });

  test("the burst of the player's shot stops an alien shot", () => {
    const game = fireOn(emptySky(), 130)
      .runTo(175)
      .with(new InvaderShot('rolling', 23, 28));
    expect(places(game.run(6), 'invaderShotBurst')).toEqual([[21, 34]]);
  });
});
