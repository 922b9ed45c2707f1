import { createActor } from 'xstate';
import type { Game } from '../core/game.ts';
import type { GameOptions } from '../core/options.ts';
import { FrameClock } from '../machines/frame-clock.ts';
import { gameMachine, withPace } from '../machines/game-machine.ts';
import type { Inspector } from './inspector.ts';
import { LiveSession } from './session.ts';

/** Providing a pace builds the whole machine anew, which takes as long as a hundred frames of play. */
const machines = new WeakMap<Game, typeof gameMachine>();

/** A session with an actor and a clock of its own. */
export function startSession(game: Game, options: GameOptions, inspect?: Inspector): LiveSession {
  const machine = machines.get(game) ?? gameMachine.provide(withPace(game.pace));
  machines.set(game, machine);
  const clock = new FrameClock();
  const { seed: _, ...input } = options;
  const actor = createActor(machine, { id: 'game', input: { game: game.id, ...input }, clock, inspect });
  return new LiveSession(game, options, actor, clock);
}
