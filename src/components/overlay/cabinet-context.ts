import { createContext, use } from 'react';
import type { CabinetState } from '../../cabinet/cabinet-state.ts';
import type { SettingName } from '../../cabinet/settings.ts';
import type { Game } from '../../core/game.ts';
import type { KeyMap } from '../../input/keys.ts';
import type { CabinetEvent } from '../../machines/cabinet-machine.ts';
import type { ArcadeScreens } from '../props.ts';
import type { Labels } from './labels.ts';

/** What each part of the overlay may read, and ask for. */
export interface OverlayCabinet extends CabinetState {
  readonly games: readonly Game[];
  readonly labels: Labels;
  readonly keys: KeyMap;
  readonly screens: ArcadeScreens;
  send(event: CabinetEvent): void;
  /** Moves a setting on to its next value. */
  change(name: SettingName): void;
}

export const CabinetContext = createContext<OverlayCabinet | undefined>(undefined);

export function useOverlay(): OverlayCabinet {
  return use(CabinetContext) as OverlayCabinet;
}
