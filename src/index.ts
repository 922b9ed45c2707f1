'use client';

export type { Clock } from './browser/clock.ts';
export type { Keys } from './browser/keys.ts';
export { Arcade } from './components/arcade.tsx';
export type { Labels } from './components/overlay/labels.ts';
export type { ArcadeHandle, ArcadeProps, ArcadeScreens, Commands, GameLoader } from './components/props.ts';
export { type ArcadeControl, useArcade } from './components/use-arcade.ts';
export type { Hud, Phase, View } from './core/view.ts';
export type { GameName } from './games/catalogue.ts';
export type { ArcadePhase } from './machines/cabinet-state.ts';
export type { GameResult } from './machines/play.ts';
export type { Look, Settings } from './machines/preferences.ts';
export type { NewScore, ScoreEntry, ScoreStore } from './machines/scores/scores.ts';
