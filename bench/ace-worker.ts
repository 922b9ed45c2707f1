import { createMasher } from '../scripts/generators/train/masher.ts';
import { serve } from '../scripts/generators/train/pool.ts';
import { createDriver, type Driver, type Hud } from '../src/engine.ts';
import type { GameName } from '../src/index.ts';
import { type Scene, scene } from '../src/testing/scene.ts';
import {
  hitCostsOneLife,
  mixStaysSmall,
  nothingLeavesTheField,
  scoreNeverFalls,
} from '../tests/properties/invariants.ts';

export interface Trial {
  readonly game: GameName;
  readonly seed: number;
}

export interface Outcome extends Hud {
  readonly frames: number;
  readonly deaths: number;
  /** CPU time for the ace to decide, looking included. */
  readonly microseconds: number;
}

/** Twice the human record. */
const ENOUGH_INVADERS = 437_740;
const HOUR = 216_000;
const OPENING = 600;

/** Whether the rack is on its last row, where an explosion means a landing. */
const overrun = (played: Scene): boolean => played.seen('invader').some(({ y }) => y >= 208);

serve(({ game, seed }: Trial): Outcome => {
  const played = scene({ game, seed });
  const watchers = [
    scoreNeverFalls,
    nothingLeavesTheField,
    mixStaysSmall(100),
    hitCostsOneLife({ extraLives: played.session.game.pace.extraLives, overrun }),
  ].map((invariant) => invariant(played));
  const masher = createMasher(seed);
  const ace = createDriver(game, 'ace');
  let thinking = 0;
  const hands: Driver = (view) => {
    if (view.frame < OPENING) return masher(view);
    const start = process.cpuUsage();
    const buttons = ace(view);
    const { user, system } = process.cpuUsage(start);
    thinking += user + system;
    return buttons;
  };

  const done = (): boolean => (game === 'invaders' ? played.hud.score >= ENOUGH_INVADERS : played.frame >= HOUR);
  while (played.phase !== 'gameOver' && !done()) {
    played.run(1, hands);
    const flyers = played.session.flyers();
    for (const watch of watchers) watch(flyers);
  }
  const deaths = played.phases.filter(({ phase, frame }) => phase === 'playerExploding' && frame > OPENING).length;
  return { ...played.hud, frames: played.frame, deaths, microseconds: thinking / (played.frame - OPENING) };
});
