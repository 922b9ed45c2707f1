import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Ball, Brick, bricks, Paddle } from '../../examples/bricks/bricks.ts';
import { Button, boxesOverlap, createDriver } from '../../src/engine.ts';
import { type Scene, scene } from '../../src/testing/index.ts';
import {
  hitCostsOneLife,
  type Invariant,
  insist,
  mixStaysSmall,
  nothingLeavesTheField,
  onePlayerWhilePlaying,
  plans,
  playOut,
  sameButtonsSameGame,
  scoreNeverFalls,
} from '../properties/invariants.ts';

const begun = (options = {}) => scene({ game: bricks, ...options }).until('playing');
const ballOf = (game: Scene) => game.mix.one(Ball) as Ball;
const paddleOf = (game: Scene) => game.mix.one(Paddle) as Paddle;
const cuesOf = (game: Scene) => game.cues.map(({ name }) => name);

/** Only these bricks, and one ball in flight. */
function rally(flight: Pick<Ball, 'x' | 'y' | 'dx' | 'dy'>, ...wall: Brick[]): Scene {
  const game = begun()
    .without(Ball, Brick)
    .with(new Ball(0, 0), ...wall);
  Object.assign(ballOf(game), flight);
  return game;
}
/** Out of the way, so that the wave goes on. */
const keystone = () => new Brick(200, 40, 'B');
const UP = { x: 105, y: 115, dx: 0, dy: -1 };

describe('the paddle', () => {
  test('carries the ball until Fire serves it', () => {
    const game = begun().run(10, Button.left);
    const { x, y } = ballOf(game);
    expect(x).toBe(paddleOf(game).x + 14);
    expect(x).toBeLessThan(90);
    expect(ballOf(game.run(1, Button.fire)).y).toBeLessThan(y);
    expect(cuesOf(game)).toEqual(['serve']);
  });

  test('serves by itself after two seconds', () => {
    const game = begun().run(119);
    expect(cuesOf(game)).toEqual([]);
    expect(cuesOf(game.run(1))).toEqual(['serve']);
  });

  test('stops at the walls', () => {
    const game = begun();
    expect(paddleOf(game.run(40, Button.left)).x).toBe(8);
    expect(paddleOf(game.run(70, Button.right)).x).toBe(216 - 32);
  });

  test('sends the ball back flatter the further from its middle it lands, and a little faster', () => {
    const returned = (offset: number) => {
      const game = rally({ x: 110 + offset, y: 210, dx: 0, dy: 1 }, keystone());
      return ballOf(game.until(() => ballOf(game).dy < 0));
    };
    const [farLeft, left, right, farRight] = [-16, -6, 6, 16].map(returned);
    expect(farLeft.dx).toBeLessThan(left.dx);
    expect(left.dx).toBeLessThan(0);
    expect(right.dx).toBeGreaterThan(0);
    expect(farRight.dx).toBeGreaterThan(right.dx);
    expect(right.speed).toBeCloseTo(2.08);
  });
});

describe('a brick', () => {
  test.each([
    ['B', 10],
    ['G', 20],
    ['A', 30],
    ['R', 40],
  ] as const)('marked %s breaks at a touch, pays %i and turns the ball back', (mark, points) => {
    const game = rally(UP, keystone(), new Brick(100, 100, mark)).run(10);
    expect(game.hud.score).toBe(points);
    expect(game.seen('brick')).toHaveLength(1);
    expect(ballOf(game).dy).toBe(1);
  });

  test('struck on its end turns the ball sideways only', () => {
    const game = rally({ x: 90, y: 104, dx: 0.8, dy: -0.6 }, keystone(), new Brick(100, 100, 'B')).run(8);
    expect(ballOf(game)).toMatchObject({ dx: -0.8, dy: -0.6 });
  });

  test('falls alone when the ball strikes the seam between two', () => {
    const game = rally({ ...UP, x: 113.5 }, new Brick(100, 100, 'B'), new Brick(116, 100, 'B')).run(10);
    expect(game.hud.score).toBe(10);
    expect(ballOf(game).dy).toBe(1);
  });

  test('with armour cracks at the first blow and breaks at the second', () => {
    const game = rally(UP, keystone(), new Brick(100, 100, '#')).run(10);
    expect([game.hud.score, cuesOf(game)]).toEqual([0, ['clang']]);
    Object.assign(ballOf(game), UP);
    expect(game.run(10).hud.score).toBe(50);
  });

  test('with a bomb takes its neighbours, armour too, and sets off the next bomb', () => {
    const row = (['#', '*', '*', 'R', 'G'] as const).map((mark, index) => new Brick(84 + 16 * index, 100, mark));
    const game = rally(UP, ...row).run(40);
    expect(game.mix.all(Brick)).toEqual([row[4]]);
    expect(game.hud.score).toBe(50 + 70 + 70 + 40);
  });

  test('with a spare ball frees it, and a life is lost only with the last ball', () => {
    const game = rally(UP, keystone(), new Brick(100, 100, 'o')).run(10);
    const [first, second] = game.mix.all(Ball);
    Object.assign(first, { x: 20, y: 234, dy: 1 });
    expect(game.run(5).mix.all(Ball)).toEqual([second]);
    expect(game.phase).toBe('playing');
    Object.assign(second, { x: 20, y: 234, dy: 1 });
    expect(game.run(5).phase).toBe('playerExploding');
    expect(game.until('playing').hud.lives).toBe(2);
    expect(game.seen('brick')).toHaveLength(1);
  });
});

describe('a wave', () => {
  test('ends with its last brick, costs no life, and brings a faster ball', () => {
    const game = rally(UP, new Brick(100, 100, 'B'))
      .until('waveCleared')
      .until('playing');
    expect(game.hud).toMatchObject({ wave: 2, lives: 3 });
    expect(ballOf(game).speed).toBeGreaterThan(ballOf(begun()).speed);
  });

  test('has one of five walls, which then come round again', () => {
    const wallOf = (wave: number) => JSON.stringify(begun({ wave }).mix.all(Brick));
    expect(new Set([1, 2, 3, 4, 5].map(wallOf)).size).toBe(5);
    expect(wallOf(6)).toBe(wallOf(1));
  });
});

test('the rookie clears the first wall, and loses in the end', () => {
  const game = scene({ game: bricks, seed: 1 }).until('gameOver', { hands: createDriver(bricks) });
  expect(game.hud.wave).toBeGreaterThan(1);
});

const bricksPayOnce: Invariant = (game) => {
  let [wall, { score, player }] = [[...game.mix.all(Brick)], game.hud];
  return () => {
    const due = wall.reduce((sum, brick) => sum + (brick.alive ? 0 : brick.make.points), 0);
    const paid = (game.hud.scores[player - 1] as number) - score;
    insist(paid === due, () => `Bricks worth ${due} paid ${paid}.`);
    [wall, { score, player }] = [[...game.mix.all(Brick)], game.hud];
  };
};

const noBallInsideABrick: Invariant = (game) => () => {
  for (const ball of game.mix.all(Ball)) {
    const stuck = game.mix.all(Brick).some((brick) => boxesOverlap(ball, brick));
    insist(!stuck, () => `A ball is inside a brick at (${ball.x}, ${ball.y}).`);
  }
};

test('whatever the players do, the game ends and keeps its rules on the way', () => {
  const invariants = [
    sameButtonsSameGame,
    scoreNeverFalls,
    hitCostsOneLife({ extraLives: (score) => (score >= 5000 ? 1 : 0) }),
    nothingLeavesTheField,
    onePlayerWhilePlaying,
    mixStaysSmall(200),
    bricksPayOnce,
    noBallInsideABrick,
  ];
  fc.assert(
    fc.property(plans(), (plan) => void playOut(bricks, plan, invariants)),
    { numRuns: 30 },
  );
});
