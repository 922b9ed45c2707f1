import { type Game, isGame } from '../core/game.ts';
import { refusal } from '../core/refusal.ts';
import { TimeCapsule } from '../core/time-capsule.ts';
import { Cabinet } from '../machines/cabinet.ts';
import { tell } from './tell.ts';
import type { Latest } from './use-cabinet.ts';

/** A cabinet for the games that were imported: the old one, if it holds the same games. */
export function openCabinet(
  imports: readonly object[],
  old: Cabinet | undefined,
  latest: Latest,
  onError: (error: unknown) => void,
): Cabinet {
  const games = imports.map(gameIn);
  if (old?.games.every(({ id }, index) => id === games[index]?.id)) return old;
  return new Cabinet(games, {
    options: () => latest.current.plan.options,
    storage: () => ((latest.current.props.storage ?? true) === true ? localStorage : undefined),
    scores: () => latest.current.props.scores,
    inspect: (event) => tell(latest.current.props.inspect, event),
    onPhaseChange: (phase) => tell(latest.current.props.onPhaseChange, phase),
    onScore: (hud) => tell(latest.current.props.onScore, hud),
    onGameOver: (result) => tell(latest.current.props.onGameOver, result),
    onError,
  });
}

function gameIn(imported: object): Game {
  const exports: Record<string, unknown> = { ...imported };
  const game = [imported, exports.default, ...Object.values(exports)].find(isGame);
  if (!game)
    throw refusal('What the game function imports', 'a game from defineGame, or a module that exports one', imported);
  // Its flyers would not be known to this copy's mix.
  if (game.cycle.includes(TimeCapsule)) return game;
  throw new RangeError(
    `The game "${game.id}" was defined with another copy of timecapsule-arcade. For the element, use its own element/engine.js.`,
  );
}
