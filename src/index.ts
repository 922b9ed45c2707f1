'use client';

export type { ArcadePhase } from './cabinet/cabinet-state.ts';
export type { GameResult } from './cabinet/play.ts';
export type { NewScore, ScoreEntry, ScoreStore } from './cabinet/scores.ts';
export type { Look, Settings } from './cabinet/settings.ts';
export { Arcade } from './components/arcade.tsx';
export type { Labels } from './components/overlay/labels.ts';
export type { ArcadeHandle, ArcadeProps, ArcadeScreens, Commands, GameLoader } from './components/props.ts';
export { type ArcadeControl, useArcade } from './components/use-arcade.ts';
export type { Hud, Phase, View } from './core/view.ts';
export type { GameName } from './games/catalogue.ts';
export type { Keys } from './input/keys.ts';
export type { Clock } from './render/clock.ts';
