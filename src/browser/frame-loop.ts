import type { Cabinet } from '../machines/cabinet.ts';
import type { Clock, OnFrames } from './clock.ts';
import type { Panel } from './panel.ts';

/** Runs a cabinet on a clock. While the cabinet has nothing to do, no frame is asked for. */
export function runFrames(cabinet: Cabinet, clock: Clock, panel: Panel, draw: () => void): () => void {
  let stop: (() => void) | undefined;

  const onFrames: OnFrames = (count, hands) => {
    const moved = cabinet.state.chart.hasTag('moving');
    for (let frame = 0; frame < count && cabinet.awake; frame++) cabinet.tick(panel.read() | (hands?.() ?? 0));
    if (moved || cabinet.state.chart.hasTag('moving')) draw();
  };
  const halt = (): void => {
    stop?.();
    stop = undefined;
  };
  const follow = (): void => {
    if (cabinet.awake) stop ??= clock.run(onFrames);
    else halt();
  };

  follow();
  const unsubscribe = cabinet.subscribe(follow);
  return () => {
    unsubscribe();
    halt();
  };
}
