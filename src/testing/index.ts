// timecapsule-arcade/testing: for any test runner.

export type { CabinetSnapshot } from '../machines/cabinet-machine.ts';
export { type CabinetPath, type CabinetStep, cabinetPaths } from './cabinet-paths.ts';
export { createManualClock, type ManualClock } from './manual-clock.ts';
export { type Model, pathsOf, type Step } from './paths.ts';
export { type RecordingMix, type RecordingOptions, type Report, recordingMix } from './recording-mix.ts';
export { type Scene, scene } from './scene.ts';
export type { Hands, UntilOptions } from './until.ts';
