import type { ArcadePhase } from '../../machines/cabinet-machine.ts';

/** Whether the keys are playing or signing, and there is not just text to read and buttons to press. */
export function takesKeys(phase: ArcadePhase): boolean {
  return phase !== 'loading' && phase !== 'attract' && phase !== 'paused';
}

/** In a region, screen readers on Windows keep arrows and letters for themselves. */
export function roleIn(phase: ArcadePhase): 'application' | 'region' {
  return takesKeys(phase) ? 'application' : 'region';
}
