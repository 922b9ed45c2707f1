import fc from 'fast-check';
import { bricks } from '../../examples/bricks/bricks.ts';
import { asteroids, createDriver, createSession, invaders } from '../../src/engine.ts';

export const GAMES = [invaders, asteroids, bricks];

/** Plays a game out. `hands` is given the rookie's choice for each frame. */
export function play(game, options = {}, hands = (advice: number, _session) => advice) {
  const session = createSession({ game, lives: 1, ...options });
  const rookie = createDriver(game);
  const buttons: number[] = [];
  while (session.phase !== 'gameOver') {
    // The rookie gives up after a minute, and some games it would never lose.
    buttons.push(hands(session.frame < 3600 ? rookie(session) : 0, session));
    session.step(buttons.at(-1));
  }
  return { game: game.id, options: session.options, buttons: Uint8Array.from(buttons), session };
}

export const anyOptions = fc.record({
  seed: fc.nat(0xffff_ffff),
  players: fc.constantFrom(1, 2),
  lives: fc.constantFrom(1, 2),
  wave: fc.integer({ min: 1, max: 9 }),
});

export const stateOf = (view) => ({ frame: view.frame, phase: view.phase, hud: view.hud, flyers: view.flyers() });

export function stateAt(game, { options, buttons }, frame: number) {
  const session = createSession({ game, ...options });
  for (const held of buttons.subarray(0, frame)) session.step(held);
  return stateOf(session);
}
