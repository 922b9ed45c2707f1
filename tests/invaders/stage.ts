import { type Body, Button, type Sprite } from '../../src/core/index.ts';
import type { SomeOptions } from '../../src/core/options.ts';
import { Cannon } from '../../src/games/invaders/cannon.ts';
import { invaders } from '../../src/games/invaders/index.ts';
import { Invader } from '../../src/games/invaders/invader.ts';
import { InvaderFleet } from '../../src/games/invaders/invader-fleet.ts';
import { InvaderShot, type ShotStyle } from '../../src/games/invaders/invader-shot.ts';
import { PlayerShot } from '../../src/games/invaders/player-shot.ts';
import { ShotController } from '../../src/games/invaders/shot-controller.ts';
import { type Hands, type Scene, scene } from '../../src/testing/index.ts';

// Columns count from 1 at the left and rows from 1 at the bottom, as players count them.

export const start = (options: SomeOptions = {}): Scene => scene({ game: invaders, ...options });

/** The invaders hold their fire until the next wave or handover. */
export const quiet = (options: SomeOptions = {}): Scene => start(options).without(ShotController);

/** No invaders at all, and so no end to the wave. */
export const emptySky = (): Scene => quiet().without(InvaderFleet);

const fleetOf = (game: Scene): InvaderFleet => game.mix.one(InvaderFleet) as InvaderFleet;
export const cannonOf = (game: Scene): Cannon => game.mix.one(Cannon) as Cannon;

export function invaderAt(game: Scene, column: number, row: number): Invader {
  const invader = game.mix.all(Invader).find((one) => one.column === column - 1 && one.row === row - 1);
  if (!invader) throw new Error(`There is no invader in column ${column}, row ${row}.`);
  return invader;
}

/** Spirits the other invaders away, with no points and no pause. */
export function keep(game: Scene, stays: (column: number, row: number) => boolean): Scene {
  const { group } = fleetOf(game);
  for (const invader of [...group.invaders]) {
    if (stays(invader.column + 1, invader.row + 1)) continue;
    group.remove(invader);
    game.mix.remove(invader);
  }
  return game;
}

export const only = (game: Scene, column: number, row: number): Scene =>
  keep(game, (c, r) => c === column && r === row);

/** Keeps so many, counted from the top right, where they are furthest from landing. */
export const thinTo = (game: Scene, count: number): Scene =>
  keep(game, (column, row) => (row - 1) * 11 + column > 55 - count);

/** Moves the place of the bottom-left invader. */
export function rackAt(game: Scene, x: number, y: number): Scene {
  Object.assign(fleetOf(game).origin, { x, y });
  return game;
}

export function withScore(game: Scene, points: number): Scene {
  game.mix.report.score(points);
  return game;
}

/** Presses Fire on this frame only. */
export const fireOn = (game: Scene, frame: number): Scene => game.runTo(frame - 1).run(1, Button.fire);

/** Kills an invader on the next frame, with a shot from point-blank range, and returns that frame. */
export function shoot(game: Scene, invader: Invader = game.mix.one(Invader) as Invader): number {
  game.with(new PlayerShot(invader.x + 7, invader.y + 6)).run();
  if (invader.alive) throw new Error('The shot missed.');
  return game.frame;
}

/** Drops a shot that hits the cannon three frames from now, and returns that frame. */
export function hitCannon(game: Scene): number {
  game.with(new InvaderShot('rolling', cannonOf(game).x + 7, 212)).run(3);
  if (game.phase !== 'playerExploding') throw new Error('The shot missed.');
  return game.frame;
}

export const at = ({ x, y }: { x: number; y: number }): number[] => [x, y];
export const places = (game: Scene, kind: string): number[][] => game.seen(kind).map(at);
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const cuesOf = (game: Scene, name: string): Scene['cues'] =>
  game.cues.filter((cue) => cue.name.startsWith(name));
export const framesOf = (events: readonly { frame: number }[]): number[] => events.map(({ frame }) => frame);
export const gaps = (frames: readonly number[]): number[] =>
  frames.slice(1).map((frame, index) => frame - (frames[index] as number));

/** Plays up to a frame, and lists the frames after which `look` gave something new. */
export function changes(game: Scene, last: number, look: () => unknown, hands: Hands = 0): number[] {
  const frames: number[] = [];
  for (let before = JSON.stringify(look()); game.frame < last; ) {
    game.run(1, hands);
    const now = JSON.stringify(look());
    if (now !== before) frames.push(game.frame);
    before = now;
  }
  return frames;
}

/** Plays up to a frame, and lists the frames on which an invader moved or appeared. */
export const rackMoves = (game: Scene, last: number): number[] => changes(game, last, () => places(game, 'invader'));

interface Launch {
  readonly frame: number;
  readonly style: ShotStyle;
  readonly column: number;
  readonly x: number;
  readonly y: number;
}

/** Plays up to a frame, and lists the launches. A shot that is caught is taken away at once, so none waits to reload. */
export function launches(game: Scene, last: number, { caught = false } = {}): Launch[] {
  const list: Launch[] = [];
  while (game.frame < last) {
    game.run();
    for (const shot of game.mix.all(InvaderShot)) {
      if (game.mix.age(shot) > 0) continue;
      const { style, x, y } = shot;
      list.push({ frame: game.frame, style, x, y, column: (x - 7 - fleetOf(game).origin.x) / 16 + 1 });
    }
    if (caught) game.without(InvaderShot);
  }
  return list;
}

export const columnsOf = (list: readonly Launch[], style: ShotStyle): number[] =>
  list.filter((launch) => launch.style === style).map(({ column }) => column);

/** A body's lit pixels, each as "x,y" on the field. */
export function pixelsOf({ shape, x, y }: Body): string[] {
  const { pixels, width } = shape as Sprite;
  return [...pixels].flatMap((lit, index) => (lit ? `${x + (index % width)},${y + Math.floor(index / width)}` : []));
}

export const posesOf = (art: string): readonly Sprite[] => invaders.art.get(art) as readonly Sprite[];
/** Which picture of this art a body shows, or -1 if it shows other art. */
export const poseOf = (body: Body | undefined, art: string): number => posesOf(art).indexOf(body?.shape as Sprite);
export const wears = (body: Body | undefined, art: string): boolean => poseOf(body, art) >= 0;
