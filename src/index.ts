'use client';

export type { ShareLink } from './cabinet/host.ts';
export type { GameLoader } from './cabinet/load-games.ts';
export type { GameResult } from './cabinet/match.ts';
export type { ScoreStore } from './cabinet/scores.ts';
export type { Look, Settings } from './cabinet/settings.ts';
export { Arcade } from './components/arcade.tsx';
export type { ArcadeOptions } from './components/options.ts';
export type { Labels } from './components/overlay/labels.ts';
export type { ArcadeProps, ArcadeScreens } from './components/props.ts';
export type { ArcadeHandle, Commands } from './components/shell/arcade-handle.ts';
export { type ArcadeControl, useArcade } from './components/use-arcade.ts';
export type { Ending, Hud, Phase, View } from './core/view.ts';
export type { GameName } from './games/catalogue.ts';
export type { Keys } from './input/check-keys.ts';
export type { ArcadePhase, CabinetActor } from './machines/cabinet-machine.ts';
export type { NewScore, ScoreEntry } from './machines/score-machine.ts';
export type { Clock } from './render/clock.ts';
