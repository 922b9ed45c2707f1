// Runs in a worker, since a replay keeps its thread busy. It is JavaScript so that a worker needs no loader.
import { RunError, verifyRun } from 'timecapsule-arcade/engine';

/** @param {{ run: string, maxFrames: number }} task */
export default async function verify({ run, maxFrames }) {
  try {
    return await verifyRun(run, { maxFrames });
  } catch (error) {
    // An error would lose its class and its reason on the way to the main thread.
    if (error instanceof RunError) return { reason: error.reason, message: error.message };
    throw error;
  }
}
