import { type Body, Button, type FlyerView, type Point } from '../../src/core/index.ts';
import type { SomeOptions } from '../../src/core/options.ts';
import { asteroids } from '../../src/games/asteroids/index.ts';
import { Rock, type RockSize } from '../../src/games/asteroids/rock.ts';
import { Saucer, type SaucerSize } from '../../src/games/asteroids/saucer.ts';
import { SaucerTimer } from '../../src/games/asteroids/saucer-timer.ts';
import { Ship } from '../../src/games/asteroids/ship.ts';
import { PlayerShot, SaucerShot } from '../../src/games/asteroids/shot.ts';
import { type Hands, type Scene, scene } from '../../src/testing/index.ts';
import { range } from '../invaders/stage.ts';

export { changes, cuesOf, framesOf, gaps, range, withScore } from '../invaders/stage.ts';

// Places are centres. A tick is a frame divisible by 4.

export const start = (options: SomeOptions = {}): Scene => scene({ game: asteroids, ...options });

/** Frame 128, with the ship and the first wave just arrived. */
export const launched = (options: SomeOptions = {}): Scene => start(options).runTo(128);

/** The ship alone. The wave does not end until a rock has been put in and broken. */
export const openSpace = (options: SomeOptions = {}): Scene => launched(options).without(Rock, SaucerTimer);

export const rock = (size: RockSize, x: number, y: number, dx = 0, dy = 0): Rock =>
  new Rock(size, { x, y }, { x: dx, y: dy });

/** Still rocks in a corner where no jump lands. */
export const parked = (count: number): Rock[] => range(1, count).map(() => rock('small', 40, 40));

/** The ship and some parked rocks, with saucers to come. */
export const lull = (rocks = 1, options: SomeOptions = {}): Scene =>
  launched(options)
    .without(Rock)
    .with(...parked(rocks));

/** Its shooter backs away at the muzzle speed, so it stands still. */
const standing = (x: number, y: number) => ({ x: x - 11.75, y, dx: -7.875, dy: 0 });
export const playerShot = (x: number, y: number): PlayerShot => new PlayerShot(standing(x, y), 0);
export const saucerShot = (x: number, y: number): SaucerShot => new SaucerShot(standing(x, y), 0);

/** A saucer going right, whose next move ends here. */
export const saucer = (size: SaucerSize, x: number, y: number): Saucer =>
  Object.assign(new Saucer(size, 'left', y), { x: x - 2 });

export const shipOf = (game: Scene): Ship => game.mix.one(Ship) as Ship;

export function shipAt(game: Scene, x: number, y: number): Scene {
  Object.assign(shipOf(game), { x, y });
  return game;
}

export function facing(game: Scene, heading: number): Scene {
  shipOf(game).turn(heading - shipOf(game).heading);
  return game;
}

/** Rocks pass through the ship. */
export function ghost(game: Scene): Scene {
  shipOf(game).seeking = false;
  return game;
}

/** From now on every draw lands this far through its range: 0 is the lowest, and 0.9999 the highest. */
export function loadDice(game: Scene, fraction: number): Scene {
  game.mix.random.between = (low, high) => low + Math.floor(fraction * (high - low + 1));
  return game;
}

/** Puts a shot on a body, lets it strike, and returns that frame. */
export function shoot(game: Scene, target: Body): number {
  const shot = playerShot(target.x, target.y);
  game.with(...(target.alive ? [] : [target]), shot).run();
  if (shot.alive) throw new Error('The shot missed.');
  return game.frame;
}

/** Shoots a rock a frame until none is left, and returns the number of hits. */
export function shootEveryRock(game: Scene): number {
  let hits = 0;
  for (let next = game.mix.one(Rock); next; next = game.mix.one(Rock)) {
    shoot(game, next);
    hits++;
  }
  return hits;
}

/** Has a saucer's shot hit the ship on the next frame, and returns that frame. */
export function killShip(game: Scene): number {
  game.with(saucerShot(shipOf(game).x, shipOf(game).y)).run();
  if (game.phase !== 'playerExploding') throw new Error('The shot missed.');
  return game.frame;
}

export const fire = (game: Scene): Scene => game.run(1, Button.fire);
export const jump = (game: Scene): Scene => game.run(1, Button.hyperspace);

export const centre = ({ x, y, width, height }: FlyerView): Point => ({ x: x + width / 2, y: y + height / 2 });
export const centres = (game: Scene, kind: string): Point[] => game.seen(kind).map(centre);
export const count = (game: Scene, kind: string): number => game.seen(kind).length;
export const sizes = (game: Scene, kind = 'asteroid'): unknown[] => game.seen(kind).map(({ size }) => size);
export const headingOf = (game: Scene): unknown => game.seen('player')[0]?.heading;

/** The shortest way between two places, across the edges. */
export const way = (from: Point, to: Point): Point => ({
  x: ((to.x - from.x + 1536) % 1024) - 512,
  y: ((to.y - from.y + 1152) % 768) - 384,
});

/** Lets a frame pass, and says how far each flyer of a kind moved in it. */
export function moves(game: Scene, kind: string, hands: Hands = 0): Point[] {
  const before = new Map(game.seen(kind).map((flyer) => [flyer.id, centre(flyer)]));
  return game
    .run(1, hands)
    .seen(kind)
    .flatMap((flyer) => (before.has(flyer.id) ? way(before.get(flyer.id) as Point, centre(flyer)) : []));
}

/** The velocity of a shot from a shooter at rest. */
export function muzzle(heading: number): Point {
  const angle = (heading * 2 * Math.PI) / 256;
  const speed = (part: number) => Math.trunc(Math.round(127 * part) / 2) / 8 + 0;
  return { x: speed(Math.cos(angle)), y: speed(-Math.sin(angle)) };
}

/** A Driver's place is borrowed to keep the ship out of the way of saucers, and their shots off the field. */
export const dodging = (game: Scene, buttons = 0): Hands => {
  return () => {
    const [ship, visitor] = [game.mix.one(Ship), game.mix.one(Saucer)];
    if (ship && visitor) ship.y = (visitor.y + 384) % 768;
    if (ship) ship.seeking = false;
    if (visitor) visitor.seeking = false;
    game.without(SaucerShot);
    return buttons;
  };
};

/** Plays, unharmed, until a saucer is there or is gone, and returns that frame. */
export const saucerComes = (game: Scene): number =>
  game.until(({ mix }) => mix.one(Saucer), { hands: dodging(game) }).frame;
export const saucerGoes = (game: Scene): number =>
  game.until(({ mix }) => !mix.one(Saucer), { hands: dodging(game) }).frame;

/** The frame of the nth tick after this frame. */
export const tickAfter = (frame: number, nth: number): number => frame - (frame % 4) + 4 * nth;

export const extent = (values: readonly number[]): number[] => [Math.min(...values), Math.max(...values)];
export const distinct = (values: readonly number[]): number[] => [...new Set(values)].sort((a, b) => a - b);
export const share = <T>(items: readonly T[], holds: (item: T) => boolean): number =>
  items.filter(holds).length / items.length;
