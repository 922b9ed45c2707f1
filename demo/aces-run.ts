import { createDriver, createSession, encodeRun } from '../src/engine.ts';
import type { GameName } from '../src/index.ts';

/** The ace plays a round of a minute, here and now. */
export function acesRun(game: GameName): Promise<string> {
  const session = createSession({ game, seed: Date.now() >>> 0, timeLimit: 60 });
  const ace = createDriver(game, 'ace');
  const buttons: number[] = [];
  while (session.phase !== 'gameOver') {
    buttons.push(ace(session));
    session.step(buttons.at(-1));
  }
  return encodeRun({ game, options: session.options, buttons });
}
