// The ways to lose sight of a game that the browser does not tell of, and must be asked about.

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
