import type { Cycle, GameDefinition } from '../../src/core/game.ts';
import { body, defineGame, type Game } from '../../src/engine.ts';
import { type Scene, scene } from '../../src/testing/index.ts';

export class Hero extends body('player', 'dot') {}
export class Dot extends body('dot') {}
export class Block extends body('block') {}
/** Its box is a block's, but it is dark in the middle. */
export class Ring extends body('ring') {}
export class Star extends body('star') {}

/** A game with nothing in it but what a test puts there. Its player stays in the TimeCapsule, out of the way. */
export function tinyGame(cycle: Cycle, changes: Partial<GameDefinition> = {}): Game {
  return defineGame({
    id: 'tiny',
    title: 'Tiny',
    field: { width: 100, height: 80 },
    cycle: [Hero, ...cycle],
    wave: () => [],
    player: () => new Hero(0, 0),
    pace: { opening: () => ({ capsule: 10_000 }) },
    sprites: { dot: '#', block: ['###', '###', '###'], ring: ['###', '#.#', '###'], blink: '#. .#' },
    outlines: { star: { width: 10, height: 10, poses: [[[-5, -5, 5, 5]]] } },
    ...changes,
  });
}

export const tiny = (cycle: Cycle, changes: Partial<GameDefinition> = {}): Scene =>
  scene({ game: tinyGame(cycle, changes) });

export const WRAPPING = { field: { width: 100, height: 80, wraps: true } };
