export { type Hands, type Scene, scene, type UntilOptions } from './scene.ts';
