export { createManualClock, type ManualClock } from './manual-clock.ts';
export { type Hands, type Scene, scene, type UntilOptions } from './scene.ts';
