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
