import { type CabinetActor, isRunning } from '../machines/cabinet-machine.ts';
import type { HeldButtons } from './held-buttons.ts';
import { listen, together } from './listen.ts';

/** Narrower than this, controls at the sides would leave too little field. */
const ROOM_FOR_SIDES = 440;
/** The aspect of a box with controls at its sides, at the most. */
const WIDEST = 3.5;

/**
 * From the first game that a finger plays until a key or a pad takes over, keeps `data-touch` on the root saying where
 * the controls go. The box grows to hold them only for a tap, since nothing else may move the host's page.
 */
export function connectTouchLayout(
  root: HTMLElement,
  actor: CabinetActor,
  buttons: HeldButtons,
  onTouch: (touch: boolean) => void,
): () => void {
  const view = root.ownerDocument.defaultView ?? window;
  let touched = false;
  let keysOrPad = false;

  const layOut = (): void => {
    // First as wide as the page allows, to find how wide that is. Then as tall as it was, so that thumbs reach the edges.
    root.dataset.touch = 'sides';
    root.style.setProperty('--tca-wide', `${WIDEST}`);
    const width = root.offsetWidth;
    root.style.setProperty('--tca-wide', `${width / (0.85 * view.innerHeight)}`);
    const least = view.innerWidth > view.innerHeight ? root.offsetHeight : 2.5 * root.offsetHeight;
    if (width < Math.max(ROOM_FOR_SIDES, least)) root.dataset.touch = 'below';
  };
  const follow = (): void => {
    if (!isRunning(actor.getSnapshot()) || root.dataset.touch) return;
    const expected = !keysOrPad && globalThis.matchMedia?.('(pointer: coarse)').matches;
    if (!touched && !expected) return;
    const asked = touched || navigator.userActivation?.isActive;
    root.toggleAttribute('data-roomy', Boolean(asked));
    layOut();
    if (asked) root.scrollIntoView({ block: 'nearest' });
    onTouch(true);
  };
  const remove = (): void => {
    root.removeAttribute('data-touch');
    root.removeAttribute('data-roomy');
    onTouch(false);
  };

  buttons.onPress = (holder) => {
    if (holder.startsWith('finger')) return;
    touched = false;
    keysOrPad = true;
    if (root.dataset.touch) remove();
  };
  follow();
  return together(
    actor.select(isRunning).subscribe(follow),
    listen(root, {
      pointerdown({ pointerType }) {
        touched = pointerType === 'touch';
        follow();
      },
      // The finger was only scrolling past.
      pointercancel() {
        touched = false;
      },
    }),
    listen(view, { resize: () => root.dataset.touch && layOut() }),
    () => {
      buttons.onPress = undefined;
      remove();
    },
  );
}
