import type { ShownSession } from '../../cabinet/play.ts';
import type { ArcadePhase, CabinetActor } from '../../machines/cabinet-machine.ts';

/** What a host can tell its game to do. A call made while the game is loading is kept until it has. */
export interface Commands {
  /** Starts a game, unless one is under way, and takes the focus. */
  start(): void;
  /** Pauses a game, or holds attract mode still. */
  pause(): void;
  resume(): void;
  /** Starts a game, and drops any that is under way, with no result. */
  restart(): void;
  /** Drops the game that is under way, with no result, or leaves game over, and returns to attract mode. */
  quit(): void;
}

export interface ArcadeHandle extends Commands {
  /** The root of the game's actor system, for `useSelector` and `waitFor`. It is null while the code loads. */
  readonly actor: CabinetActor | null;
  readonly phase: ArcadePhase;
  /** A read-only view of the session on screen: the demo's in attract mode, and null while loading. */
  readonly session: ShownSession | null;
  /** The top of the high-score table that is on show. */
  readonly highScore: number;
  /** Calls back whenever the overlay changes, until the function that it returns is called. */
  subscribe(listener: () => void): () => void;
}
