import type { Cabinet } from '../cabinet/cabinet.ts';
import type { HeldButtons } from './held-buttons.ts';
import { listen, together } from './listen.ts';

/** The root or the part of it that has the focus. `:focus` would match nothing while another window is in front. */
export function focusIn(root: HTMLElement): Element | null {
  const { activeElement } = root.getRootNode() as Document | ShadowRoot;
  return root.contains(activeElement) ? activeElement : null;
}

/** A game runs only while it has the focus: starting or resuming takes it, and losing it pauses. */
export function connectFocus(root: HTMLElement, cabinet: Cabinet, buttons: HeldButtons): () => void {
  const stir = (event: Event): void => {
    // Waking the demo under a finger would turn the button that resumes it into the one that pauses it.
    if (!cabinet.running && !(event.target as Element).matches('.tca-corner')) cabinet.send({ type: 'stir' });
  };
  const { leave } = cabinet;
  let { screen } = cabinet.state;
  // React may have hidden the game, with no word from the browser, and now be showing it again.
  if (!focusIn(root)) leave();

  const follow = (): void => {
    if (cabinet.state.screen === screen) return;
    screen = cabinet.state.screen;
    const focused = focusIn(root);
    // The buttons of attract mode stay as its pages turn, and so does a host's game-over screen as its rest ends.
    // Any other is about to go, and would take the keyboard with it.
    const lasting = screen === 'playAgain' ? '.tca-hosts' : '.tca-invitation';
    const stays = !cabinet.running && cabinet.awake && focused?.closest(lasting);
    if (cabinet.running) buttons.releaseAll();
    if (cabinet.running || (focused && focused !== root && !stays)) root.focus({ preventScroll: true });
  };

  return together(
    cabinet.subscribe(follow),
    listen(root, {
      pointerover: stir,
      focusin: stir,
      // A button in the host's score display would keep the focus, and with it Space.
      click({ detail }) {
        const byPointer = detail > 0;
        if (byPointer && cabinet.running && focusIn(root)?.matches('button')) root.focus({ preventScroll: true });
      },
      focusout({ relatedTarget }) {
        if (root.contains(relatedTarget as Node | null)) return;
        buttons.releaseAll();
        leave();
      },
      // The browser keeps to itself the Escape that ends full screen.
      fullscreenchange: () => root.ownerDocument.fullscreenElement || leave(),
    }),
  );
}
