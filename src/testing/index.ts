// timecapsule-arcade/testing: for any test runner.
export { createManualClock, type ManualClock } from './manual-clock.ts';
export { type RecordingMix, type RecordingOptions, type Report, recordingMix } from './recording-mix.ts';
export { type Scene, scene } from './scene.ts';
export type { Hands, UntilOptions } from './until.ts';
