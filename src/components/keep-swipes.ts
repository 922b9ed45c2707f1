import { listen } from '../input/listen.ts';
import { type CabinetActor, isRunning } from '../machines/cabinet-machine.ts';

/** A thumb that slides in a game is no swipe for a carousel or a slide deck around it. */
export function keepSwipes(root: HTMLElement, actor: CabinetActor): () => void {
  const keep = (event: PointerEvent | TouchEvent): void => {
    const byFinger = !('pointerType' in event) || event.pointerType === 'touch';
    if (!byFinger || !isRunning(actor.getSnapshot())) return;
    // React hears a host's own screen from above the root.
    if (!(event.target as Element).closest('.tca-hosts')) event.stopPropagation();
  };
  return listen(root, {
    pointerdown: keep,
    pointermove: keep,
    pointerup: keep,
    touchstart: keep,
    touchmove: keep,
    touchend: keep,
  });
}
