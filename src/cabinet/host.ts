import type { Driver, DriverName } from '../core/driver.ts';
import type { Hud } from '../core/view.ts';
import type { GivenRun } from '../machines/cabinet-chart/context.ts';
import type { ArcadePhase } from '../machines/cabinet-machine.ts';
import type { Inspector } from '../session/inspector.ts';
import type { GameChoice } from './load-games.ts';
import type { GameResult } from './match.ts';
import type { ScoreStore } from './scores.ts';

/** Turns a run into a link: a function, or an address with `{run}` in it. */
export type ShareLink = string | ((run: string) => string | URL | Promise<string | URL>);

/** How the cabinet tells its host what happens. */
export interface HostCallbacks {
  /** A function or an observer, which hears XState's inspection events from every actor in the cabinet. */
  readonly inspect?: Inspector | undefined;
  readonly onPhaseChange?: ((phase: ArcadePhase) => void) | undefined;
  /** A visitor has scored. The demo never calls it. */
  readonly onScore?: ((hud: Hud) => void) | undefined;
  /** A visitor's game has ended: once a game, and not on quit. The demo never calls it. */
  readonly onGameOver?: ((result: Required<GameResult>) => void) | undefined;
  /** A prop is wrong, a file did not load or a game's own code threw. The message shows in the box too. */
  readonly onError?: ((error: Error) => void) | undefined;
}

/** What the cabinet takes from the page that it stands in. It looks anew each time, so each is always the newest. */
export interface CabinetHost extends HostCallbacks {
  readonly game: GameChoice;
  readonly driver: DriverName | Driver;
  readonly storage: boolean;
  readonly seed?: number | undefined;
  readonly scores?: ScoreStore | undefined;
  /** The `replay` or the `challenge`, and which of them it is. */
  readonly run?: string | undefined;
  readonly given?: GivenRun | undefined;
  readonly share?: ShareLink | undefined;
}
