import type { Driver, DriverName } from '../core/driver.ts';
import type { Hud } from '../core/view.ts';
import type { ArcadePhase } from '../machines/cabinet-machine.ts';
import type { Inspector } from '../session/inspector.ts';
import type { GameChoice } from './load-games.ts';
import type { GameResult } from './match.ts';
import type { ScoreStore } from './scores.ts';

/** What the cabinet takes from the page that it stands in. It looks anew each time, so each is always the newest. */
export interface CabinetHost {
  readonly game: GameChoice;
  readonly driver: DriverName | Driver;
  readonly storage: boolean;
  readonly seed?: number | undefined;
  readonly scores?: ScoreStore | undefined;
  readonly inspect?: Inspector | undefined;
  readonly onPhaseChange?: ((phase: ArcadePhase) => void) | undefined;
  readonly onScore?: ((hud: Hud) => void) | undefined;
  readonly onGameOver?: ((result: GameResult) => void) | undefined;
  readonly onError?: ((error: Error) => void) | undefined;
}
