import type { Game } from '../core/game.ts';
import type { Banner, Hud, Phase } from '../core/view.ts';
import type { Screen } from '../machines/cabinet-machine.ts';
import type { Initials } from '../machines/initials.ts';
import type { Board } from './scoreboard.ts';
import type { Settings } from './settings.ts';

/** What the cabinet is doing. In a visitor's game it is that game's phase. */
export type ArcadePhase = 'loading' | 'attract' | 'paused' | Phase;

/** The last thing in a visitor's game that was worth saying aloud, and how things then stood. */
export interface Milestone {
  readonly type: 'started' | 'lifeLost' | 'newWave' | 'playerUp' | 'ended';
  readonly hud: Hud;
}

/** All that the overlay shows. It is a new object only when something in it has changed. */
export interface CabinetState {
  readonly phase: ArcadePhase;
  readonly screen: Screen;
  /** Whether attract mode is paused or at rest. */
  readonly still: boolean;
  readonly game: Game;
  readonly hud: Hud;
  readonly banner: Banner | null;
  readonly milestone: Milestone | undefined;
  readonly board: Board;
  /** Whose initials are being entered, and what they are so far. */
  readonly signer: number | undefined;
  readonly initials: Initials;
  readonly settings: Settings;
  readonly locked: boolean;
}

export function sameState(one: CabinetState, other: CabinetState | undefined): boolean {
  return (Object.keys(one) as (keyof CabinetState)[]).every((key) => one[key] === other?.[key]);
}
