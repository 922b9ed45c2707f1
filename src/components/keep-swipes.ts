import { listen } from '../input/listen.ts';
import { type CabinetActor, isRunning } from '../machines/cabinet-machine.ts';

/** A thumb that slides in a game is no swipe for a carousel or a slide deck around it. */
export function keepSwipes(root: HTMLElement, actor: CabinetActor): () => void {
  const keep = (event: PointerEvent | TouchEvent): void => {
    const byFinger = !('pointerType' in event) || event.pointerType === 'touch';
    // React hears a host's own screen from above the root.
    const ours = !(event.target as Element).closest('.tca-hosts');
    if (byFinger && ours && isRunning(actor.getSnapshot())) event.stopPropagation();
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
