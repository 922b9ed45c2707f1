// Whether a visitor can see the game. The browser tells of some ways to lose sight of it, and must be asked about the rest.
import { listen, together } from '../input/listen.ts';

/** Reports whether any of an element is on screen: not scrolled away, clipped, collapsed or in a hidden tab. */
export function watchSight(element: Element, onSight: (seen: boolean) => void): () => void {
  const page = element.ownerDocument;
  let inView = true;
  const report = (): void => onSight(inView && page.visibilityState !== 'hidden');
  const intersections = new IntersectionObserver(
    (entries) => {
      const { width, height } = (entries.at(-1) as IntersectionObserverEntry).intersectionRect;
      inView = width * height > 0;
      report();
    },
    // Not 0, at which an element that is clipped to nothing still counts as in view.
    { threshold: 0.001 },
  );
  // One with no size of its own counts as wholly in view, so that change goes unreported unless it is observed anew.
  const sizes = new ResizeObserver(() => {
    intersections.unobserve(element);
    intersections.observe(element);
  });
  intersections.observe(element);
  sizes.observe(element);
  report();
  return together(
    listen(page, { visibilitychange: report }),
    () => intersections.disconnect(),
    () => sizes.disconnect(),
  );
}

/** In frames. */
const LOOK_EVERY = 15;
const PROBES = [0.5, 0.2, 0.8];

/**
 * Returns a function to call as frames of play pass. It calls `onHidden` if the element turns invisible or transparent, or
 * something comes to cover it.
 */
export function createLookout(element: Element, onHidden: () => void): (frames: number) => void {
  let untilLook = 0;
  let wasClear = false;
  return (frames) => {
    untilLook -= frames;
    if (untilLook > 0) return;
    untilLook = LOOK_EVERY;
    const clear = element.checkVisibility?.({ checkOpacity: true }) !== false && !isCovered(element);
    // Only a change counts. A game may start in a dialog that is still fading in, or under a host's see-through frame.
    if ((wasClear && !clear) || getComputedStyle(element).visibility !== 'visible') onHidden();
    wasClear = clear;
  };
}

function isCovered(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const tree = element.getRootNode() as Document | ShadowRoot;
  const shows = (across: number, down: number): boolean =>
    element.contains(tree.elementFromPoint(x + across * width, y + down * height));
  return !PROBES.some((down) => PROBES.some((across) => shows(across, down)));
}
