import { boardOf } from '../cabinet/board.ts';
import type { ScoreboardActor } from '../cabinet/scoreboard.ts';
import type { CabinetEvent } from '../machines/cabinet-chart/events.ts';
import { type CabinetActor, isRunning } from '../machines/cabinet-machine.ts';
import type { GameActor } from '../session/session.ts';
import type { CabinetStep } from './cabinet-paths.ts';

/** Lets frames pass until a condition holds. */
type Until = (reached: () => unknown) => void;

/** Makes a step of a path happen in a real cabinet. A delay is ended by its event, with no frame passing. */
export function takeStep(actor: CabinetActor, { name, event, from, to }: CabinetStep, until: Until): void {
  if (event.type === 'sessionEnded' && isRunning(from)) playOut(actor, event.signers, until);
  else actor.send(event as CabinetEvent);
  const [expected, found] = [to, actor.getSnapshot()].map(({ value }) => JSON.stringify(value));
  if (found !== expected) throw new Error(`After "${name}" the cabinet should be in ${expected}, but is in ${found}.`);
}

/** Ends a visitor's game by the game machine's own events. Each signer tops the table, and nobody else scores. */
function playOut(actor: CabinetActor, signers: readonly number[], until: Until): void {
  const { children } = actor.getSnapshot();
  const game = children.game as GameActor;
  const best = boardOf((children.scoreboard as ScoreboardActor).getSnapshot()).entries[0]?.score ?? 0;
  const over = (): boolean => actor.getSnapshot().children.game !== game || !isRunning(actor.getSnapshot());
  const playing = (): boolean => game.getSnapshot().matches({ inPlay: { player: 'playing' } });
  for (;;) {
    until(() => over() || playing());
    if (over()) return;
    if (signers.includes(game.getSnapshot().context.up + 1)) game.send({ type: 'scored', points: best + 10 });
    for (const type of ['playerHit', 'overrun', 'explosionEnded'] as const) game.send({ type });
  }
}
