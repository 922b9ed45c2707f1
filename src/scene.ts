'use client';

// timecapsule-arcade/scene: the game, for a react-three-fiber scene of your own.
export { Flyers, type FlyersProps } from './components/scene/flyers.tsx';
export type { ImageSources, Images } from './render/images.ts';
