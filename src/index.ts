'use client';

export { Arcade } from './components/arcade.tsx';
export type { ArcadeHandle, ArcadeProps, GameLoader } from './components/props.ts';
export type { Hud, Phase, View } from './core/view.ts';
export type { GameName } from './games/catalogue.ts';
export type { ArcadePhase } from './machines/cabinet.ts';
export type { GameResult } from './machines/play.ts';
