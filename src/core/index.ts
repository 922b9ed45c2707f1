// All that a game is written with. The built-in games import nothing else from the core.
export type { OutlineDefinition, Shape, SpriteDefinition } from './art.ts';
export { type Body, type BodyKind, body, type Details, type Ink } from './body.ts';
export { Button, type ButtonName, type Buttons } from './buttons.ts';
export { type Meeting, meet, type Touch } from './collider.ts';
export { defineGame, reskin, type Skin } from './define-game.ts';
export type { Driver, DriverName } from './driver.ts';
export { Flyer, type Kind } from './flyer.ts';
export type { Band, Cycle, Field, Game, GameDefinition, Prize } from './game.ts';
export type { Mix, Reports } from './mix.ts';
export type { Outline, Path } from './outline.ts';
export { boxCoversMask, boxesOverlap, distanceSquared, masksOverlap, type Point, within } from './overlap.ts';
export type { Opening, Pace, Turn } from './pace.ts';
export type { Mark, Picture } from './picture.ts';
export type { Random } from './random.ts';
export type { Sound, Voice } from './sound.ts';
export { Sprite } from './sprite.ts';
export { TimeCapsule } from './time-capsule.ts';
export type { Banner, Ending, FlyerView, Hud, Phase, View } from './view.ts';
