// `npm run types` compiles this file, and fails if a mistake below goes unnoticed. Nothing runs it.
import { body, boxesOverlap, defineGame, Flyer, meet, within } from '../../src/engine.ts';

class Paddle extends body('player') {}
class Brick extends body('brick', 'whole', 'cracked') {
  points = 10;
}
class Ball extends body('ball') {
  speed = 2;

  constructor() {
    super(0, 0);
  }
}
class Timer extends Flyer {}

const parts = {
  id: 'types',
  title: 'Types',
  field: { width: 100, height: 100 },
  wave: () => [],
  player: () => new Paddle(0, 0),
};
const ballMeetsBrick = meet(Ball, Brick, boxesOverlap, (ball, brick) => ball.speed * brick.points);

defineGame({ ...parts, cycle: [Timer, Paddle, Ball, Brick, ballMeetsBrick] });

// @ts-expect-error The action takes the kinds the wrong way round.
meet(Ball, Brick, boxesOverlap, (_brick: Brick, _ball: Ball) => {});

// @ts-expect-error A ball has no points.
meet(Ball, Brick, boxesOverlap, (ball) => ball.points);

const paddleReach = within((_: Ball, paddle: Paddle) => paddle.shape.width);
// @ts-expect-error The test is for another pair.
meet(Ball, Brick, paddleReach, () => {});

// @ts-expect-error An unseen flyer meets nothing.
meet(Ball, Timer, boxesOverlap, () => {});

// @ts-expect-error A kind is its class, not its name.
meet(Ball, 'brick', boxesOverlap, () => {});

// @ts-expect-error The cycle does not list Brick.
defineGame({ ...parts, cycle: [Paddle, Ball, ballMeetsBrick] });

// @ts-expect-error Nor does it list Ball, though a Ball has all that a Timer has.
defineGame({ ...parts, cycle: [Timer, Paddle, Brick, ballMeetsBrick] });

// @ts-expect-error The key is misspelt.
defineGame({ ...parts, cycle: [Paddle], sprite: {} });

// @ts-expect-error A brick wears only the art that it names.
new Brick(0, 0).show(0, 'ball');
