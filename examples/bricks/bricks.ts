import type { Driver, Game, Ink, Mix, Sound } from 'timecapsule-arcade/engine';
import { Button, body, boxesOverlap, defineGame, meet, TimeCapsule } from 'timecapsule-arcade/engine';

// The court. The overlay has the rest of the field, above and below it.
const [LEFT, RIGHT, TOP, FLOOR] = [8, 216, 34, 236];
/** Pixels a frame. Much faster, and a ball could pass through a brick between two frames. */
const TOP_SPEED = 5;

/** Five walls, side by side. Capitals are blue, green, amber and red; # is armour, * a bomb and o a spare ball. */
const WALLS = `
  .............  ......#......  .RRR.....RRR.  ###.#####.###  A.A.A.#.A.A.A
  RRRRRRRRRRRRR  .....R*R.....  RR*RR...RR*RR  R*R.AoAoA.R*R  #*#*#*#*#*#*#
  AA*AAAoAAA*AA  ....AAAAA....  RRRRRRRRRRRRR  RRR.AAAAA.RRR  R.R.R.R.R.R.R
  GGGGGGGGGGGGG  ...G*GoG*G...  .AAoAA*AAoAA.  .............  .B.B.o.o.B.B.
  BBBB*BBB*BBBB  ..BBBBBBBBB..  ..AAAAAAAAA..  .GGG.BBB.GGG.  G.G.G.G.G.G.G
  .............  .GoGGG*GGGoG.  ...GGG*GGG...  .G*G.B*B.G*G.  .B.B.B*B.B.B.
  .............  AAAAAAAAAAAAA  ....BBBBB....  .GGG.BBB.GGG.  A.A.A.A.A.A.A
  .............  ##..##.##..##  ......#......  .###.###.###.  .#.#.#.#.#.#.`;

const BRICKS = {
  B: { art: 'brick', ink: 3, points: 10 },
  G: { art: 'brick', ink: 1, points: 20 },
  A: { art: 'brick', ink: 4, points: 30 },
  R: { art: 'brick', ink: 2, points: 40 },
  '#': { art: 'armour', ink: 0, points: 50 },
  '*': { art: 'bomb', ink: 0, points: 70 },
  o: { art: 'cage', ink: 0, points: 100 },
} as const;
type Make = (typeof BRICKS)[keyof typeof BRICKS];

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

class Court extends body('court') {
  override ink: Ink = 3;
}

export class Paddle extends body('player', 'paddle') {
  override ink: Ink = 3;
  #speed = 0;

  override enter(mix: Mix): void {
    mix.add(new Ball(this.x + 14, this.y - 4, this));
  }

  override update(mix: Mix): void {
    // It takes a few frames to get going, so a tap is a nudge.
    const push = (mix.held & Button.right ? 4 : 0) - (mix.held & Button.left ? 4 : 0);
    this.#speed += (push - this.#speed) / (push ? 3 : 1.5);
    this.x = clamp(this.x + this.#speed, LEFT, RIGHT - this.shape.width);
    if (mix.one(Ball) || !mix.one(Brick)) return;
    mix.cue('miss', this.x);
    mix.burst(this);
    mix.report.playerHit(new Dust(this, 'wreck', 14));
  }
}

export class Ball extends body('ball') {
  speed = 2;
  /** Its heading, as a vector one pixel long. */
  dx = 0.6;
  dy = -0.8;
  #server: Paddle | undefined;
  #last = { x: 0, y: 0 };

  constructor(x: number, y: number, server?: Paddle) {
    super(x, y);
    this.#server = server;
  }

  override enter(mix: Mix): void {
    this.speed = Math.min(1.8 + mix.status.hud.wave / 5, 3.5);
    this.dx *= mix.random.pick([-1, 1]);
    this.#last = { x: this.x, y: this.y };
  }

  override update(mix: Mix): void {
    if (this.#server) {
      this.x = this.#server.x + 14;
      // It serves itself in the end, so that a game which is left alone still finishes.
      if (!(mix.pressed & Button.fire) && mix.age(this) < 120) return;
      this.#server = undefined;
      mix.cue('serve', this.x);
    }
    mix.add(new Dust(this, 'trail', 2));
    this.#last = { x: this.x, y: this.y };
    this.x = clamp(this.x + this.dx * this.speed, LEFT, RIGHT - 4);
    this.y = Math.max(this.y + this.dy * this.speed, TOP);
    const atSide = this.x === LEFT || this.x === RIGHT - 4;
    if (atSide) this.dx = Math.abs(this.dx) * (this.x === LEFT ? 1 : -1);
    if (this.y === TOP) this.dy = Math.abs(this.dy);
    if (atSide || this.y === TOP) mix.cue('wall', this.x);
    if (this.y > FLOOR) mix.remove(this);
  }

  /** The further from the paddle's middle, the flatter it leaves. A little chance keeps a rally out of a rut. */
  returnFrom(paddle: Paddle, mix: Mix): void {
    const aim = (this.x - paddle.x - 14) / 20 + mix.random.between(-4, 4) / 100;
    this.dx = clamp(Math.abs(aim), 0.15, 0.85) * (aim < 0 ? -1 : 1);
    this.dy = -Math.sqrt(1 - this.dx * this.dx);
    this.speed = Math.min(this.speed + 0.08, TOP_SPEED);
    mix.cue('paddle', this.x);
  }

  /** It steps back to where it was, so that it strikes one brick at a time. */
  bounceOff(brick: Brick): void {
    Object.assign(this, this.#last);
    const beside = this.y + 4 > brick.y && this.y < brick.y + brick.shape.height;
    if (beside) this.dx = Math.abs(this.dx) * (this.x < brick.x ? -1 : 1);
    else this.dy = Math.abs(this.dy) * (this.y < brick.y ? -1 : 1);
  }
}

export class Brick extends body('brick', 'brick', 'armour', 'bomb', 'cage') {
  readonly make: Make;
  #cracked = false;

  constructor(x: number, y: number, mark: keyof typeof BRICKS) {
    super(x, y);
    this.make = BRICKS[mark];
    this.ink = this.make.ink;
    this.show(0, this.make.art);
  }

  hit(mix: Mix): void {
    if (this.make.art === 'armour' && !this.#cracked) {
      this.#cracked = true;
      this.show(1);
      mix.cue('clang', this.x);
    } else this.smash(mix);
  }

  smash(mix: Mix): void {
    mix.remove(this);
    mix.add(new Dust(this, 'crumbs', 5));
    mix.burst(this);
    mix.cue(this.make.art, this.x);
    mix.report.score(this.make.points);
    // The short fuse makes a chain of bombs ripple.
    if (this.make.art === 'bomb') mix.add(new TimeCapsule(new Blast(this.x + 7.5, this.y + 3), 6));
    if (this.make.art === 'cage') mix.add(new Ball(this.x + 5, this.y + 1));
    if (mix.one(Brick)) return;
    mix.remove(...mix.all(Ball));
    mix.report.waveCleared();
  }
}

class Blast extends body('blast') {
  override ink: Ink = 4;
  override scale = 0.4;

  override update(mix: Mix): void {
    this.scale += 0.07;
    if (mix.age(this) === 12) mix.remove(this);
  }
}

/** What a body leaves behind. It goes through three poses, and is gone. */
class Dust extends body('dust', 'trail', 'crumbs', 'wreck') {
  readonly #framesAPose: number;

  constructor({ x, y, ink }: Paddle | Ball | Brick, art: 'trail' | 'crumbs' | 'wreck', framesAPose: number) {
    super(x, y);
    this.ink = art === 'trail' ? 3 : ink;
    this.#framesAPose = framesAPose;
    this.show(0, art);
  }

  override update(mix: Mix): void {
    const pose = Math.floor(mix.age(this) / this.#framesAPose);
    if (pose < 3) this.show(pose);
    else mix.remove(this);
  }
}

function wall(mix: Mix): Brick[] {
  const rows = WALLS.trim().split('\n');
  return rows.flatMap((row, down) => {
    const walls = row.trim().split(/ +/);
    const marks = [...(walls[(mix.status.hud.wave - 1) % walls.length] ?? '')] as (keyof typeof BRICKS | '.')[];
    return marks.flatMap((mark, across) => (mark === '.' ? [] : new Brick(LEFT + 16 * across, 60 + 7 * down, mark)));
  });
}

/** It chases the lowest ball and never thinks ahead, so a fast one beats it. */
const rookie = (): Driver => (view) => {
  const flyers = view.flyers();
  const paddle = flyers.find(({ kind }) => kind === 'player');
  const [ball] = flyers.filter(({ kind }) => kind === 'ball').sort((a, b) => b.y - a.y);
  if (!paddle || !ball) return 0;
  const gap = ball.y < 130 ? 0 : ball.x - paddle.x - 14;
  return Button.fire | (gap > 6 ? Button.right : 0) | (gap < -6 ? Button.left : 0);
};

/** The upper half of a blast. */
const STAR = [-22, 0, -9, -3, -14, -12, -3, -6, 0, -15, 3, -6, 14, -12, 9, -3, 22, 0];

const blip = (...pitch: number[]): Sound => ({ frames: 8, fades: true, voices: [{ wave: 'square', pitch }] });

export const bricks: Game = defineGame({
  id: 'bricks',
  title: 'Bricks',
  field: { width: 224, height: 256 },
  coin: () => [new Court(112, 136)],
  wave: wall,
  player: () => new Paddle(96, 222),
  pace: { betweenWaves: 90, extraLives: (score) => (score >= 5000 ? 1 : 0) },
  cycle: [
    Court,
    Dust,
    Brick,
    Paddle,
    Ball,
    Blast,
    meet(Ball, Paddle, boxesOverlap, (ball, paddle, mix) => {
      if (ball.dy > 0) ball.returnFrom(paddle, mix);
    }),
    meet(Ball, Brick, boxesOverlap, (ball, brick, mix) => {
      ball.bounceOff(brick);
      brick.hit(mix);
    }),
    meet(Blast, Brick, boxesOverlap, (_, brick, mix) => brick.smash(mix)),
  ],
  controls: { left: 'Move', right: 'Move', fire: 'Serve' },
  prizes: Object.values(BRICKS),
  rookie,
  lifeIcon: 'ball',
  sounds: {
    serve: blip(330, 660),
    wall: blip(262),
    paddle: blip(392),
    brick: blip(784),
    clang: blip(1568),
    armour: blip(1568, 784),
    cage: blip(784, 1568),
    bomb: { frames: 40, fades: true, voices: [{ wave: 'noise', pitch: [1200, 200], level: 1 }] },
    miss: { frames: 36, voices: [{ wave: 'triangle', pitch: [392, 98], level: 0.4 }] },
    extraLife: { frames: 36, beeps: 4, voices: [{ wave: 'triangle', pitch: [784, 1568], level: 0.4 }] },
  },
  sprites: {
    ball: ['.##.', '####', '####', '.##.'],
    trail: ['.... .... ....', '.##. .#.. ....', '.##. ..#. ..#.', '.... .... ....'],
    paddle: `
      .####.####################.####.
      #####.#..................#.#####
      #####.####################.#####
      .####.####################.####.`,
    wreck: `
      .###..##.####.#..###.####..##.#.  .#....#...##......#...#.#.....#.  ................................
      ##.##.#....#......#......#.#.###  #..#.......#...#.........#..#..#  ..#.........#.........#.........
      #.###.###.###.##.####.####.##.##  ..#.#..##...#.#..#.#..#....#.#..  #......#.........#.........#...#
      .##.#..###.#.####.#.###.##..###.  .#....#..#...##...#..#..##....#.  ...#.....#....#.....#...#....#..`,
    brick: `
      .#############.
      ##...##########
      ##.############
      ###############
      ###############
      .#############.`,
    armour: `
      ###############  ######.########
      #.###########.#  #.#####.#####.#
      ###.........###  ###.........###
      ###.#######.###  ###.##.###..##.
      #.###########.#  #.###.#.###.#.#
      ###############  ####.###.######`,
    bomb: `
      ###..#.#.#..###
      #.....###.....#
      #...#######...#
      #...#######...#
      #.....###.....#
      ###..#.#.#..###`,
    cage: `
      .#############.
      #......##.....#
      #.....####....#
      #.....####....#
      #......##.....#
      .#############.`,
    crumbs: `
      .###.####.####.  .#...#..#...##.  ...............
      ##...##.###.###  #.....#...#....  #......#......#
      ...###....#....  ...#.........#.  ...............
      ###.##.####.###  .#....##..#...#  ...#.......#...
      .##.###.##..##.  ....#......#...  ...............
      ..#...#..#...#.  #......#.....#.  .#....#..#...#.`,
  },
  outlines: {
    court: { width: 212, height: 208, poses: [[[-106, 100, -106, -104, 106, -104, 106, 100]]] },
    blast: { width: 40, height: 18, poses: [[STAR, STAR.map((n) => -n)]] },
  },
});
