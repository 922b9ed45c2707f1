import { createContext, useContext } from 'react';
import type { Board } from '../../cabinet/board.ts';
import type { Look, SettingName, Settings } from '../../cabinet/settings.ts';
import type { Game } from '../../core/game.ts';
import type { KeyMap } from '../../input/keys.ts';
import type { CabinetContext as Flow, GameStatus } from '../../machines/cabinet-chart/context.ts';
import type { CabinetEvent } from '../../machines/cabinet-chart/events.ts';
import type { Screen } from '../../machines/cabinet-chart/setup.ts';
import type { Initials } from '../../machines/initials.ts';
import type { Images } from '../../render/images.ts';
import type { ArcadeScreens } from '../props.ts';
import type { Labels } from './labels.ts';

/** What the overlay shows of the cabinet's actors. */
export interface OverlayState
  extends GameStatus,
    Partial<Pick<Flow, 'given' | 'hostsRun' | 'run' | 'speed' | 'saved' | 'names' | 'link'>> {
  readonly screen: Screen;
  /** Whether attract mode or a replay is paused, or at rest. */
  readonly still: boolean;
  readonly games: readonly Game[];
  readonly game: Game;
  readonly board: Board;
  /** Whose initials are being entered, and what they are so far. */
  readonly signer: number | undefined;
  readonly initials: Initials;
  /** The page that the visitor has come back from to this menu. */
  readonly opened: string | undefined;
  readonly settings: Settings;
  /** The look that is drawn, which is `classic` if the chosen one cannot be. */
  readonly look: Look;
  readonly locked: boolean;
}

/** What each part of the overlay may read, and ask for. */
export interface OverlayCabinet extends OverlayState {
  readonly labels: Labels;
  readonly keys: KeyMap;
  readonly screens: ArcadeScreens;
  /** The host's pictures, as far as they have loaded. */
  readonly images?: Images | undefined;
  /** Whether the picture is in a scene of the host's, which neither a look nor full screen would reach. */
  readonly drawnByHost?: boolean;
  /** Whether the host can turn a run into a link. */
  readonly canShare?: boolean;
  send(event: CabinetEvent): void;
  /** Moves a setting on to its next value, or with -1 to the one before. */
  change(name: SettingName, by?: number): void;
}

export const CabinetContext = createContext<OverlayCabinet | undefined>(undefined);

export function useOverlay(): OverlayCabinet {
  return useContext(CabinetContext) as OverlayCabinet;
}
