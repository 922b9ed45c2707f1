import type { Cabinet } from '../cabinet/cabinet.ts';
import { focusIn } from '../input/focus.ts';
import type { HeldButtons } from '../input/held-buttons.ts';
import { listen, together } from '../input/listen.ts';
import { isRunning, screenOf, sendIfHeard } from '../machines/cabinet-machine.ts';
import { currentChoice, moveFocus } from './overlay/cursor.ts';

/**
 * A game runs only while it has the focus: starting or resuming takes it, and losing it pauses. On other screens the
 * cabinet machine moves it from button to button.
 */
export function connectFocus(root: HTMLElement, cabinet: Cabinet, buttons: HeldButtons): () => void {
  const { actor, renderer } = cabinet;
  const reach = (): void => {
    cabinet.wantInteraction();
    if (renderer.getSnapshot().can({ type: 'reach' })) renderer.send({ type: 'reach' });
  };
  let focused = !!focusIn(root);
  // Initials and a name wait for a visitor who is typing elsewhere.
  const unattended = (): boolean => !focused && actor.getSnapshot().hasTag('signing');
  const arrive = ({ type, target }: Event): void => {
    focused ||= type === 'focusin';
    reach();
    if (unattended()) return;
    // Waking the demo under a finger would turn the button that resumes it into the one that pauses it.
    if (!(target as Element).closest('.tca-pause-button')) sendIfHeard(actor, { type: 'stir' });
  };
  const leave = (): void => sendIfHeard(actor, { type: 'away' });

  const followScreen = (): void => {
    const snapshot = actor.getSnapshot();
    const running = isRunning(snapshot);
    const holder = focusIn(root);
    // The buttons of attract mode stay as its pages turn, and so does a host's game-over screen as its rest ends.
    // Any other is about to go, and would take the keyboard with it.
    const over = snapshot.matches('gameOver') && !snapshot.hasTag('signing');
    const stays = over
      ? holder?.closest('.tca-hosts')
      : !running && !snapshot.hasTag('asleep') && holder?.closest('.tca-invitation');
    if (running) buttons.dropTaps();
    if (running || (holder && holder !== root && !stays)) root.focus({ preventScroll: true });
    if (unattended()) leave();
  };

  if (focused) reach();
  return together(
    actor.select(screenOf).subscribe(followScreen),
    actor.on('moveFocus', ({ by }) => moveFocus(root, by)),
    actor.on('adjust', ({ by }) => currentChoice(root)?.querySelector<HTMLElement>(`[data-by="${by}"]`)?.click()),
    actor.on('activate', () => {
      const current = currentChoice(root);
      if (current) current.click();
      else actor.send({ type: 'confirm' });
    }),
    listen(root, {
      pointerover: arrive,
      focusin: arrive,
      // A button in the host's score display would keep the focus, and with it Space.
      click({ detail }) {
        const byPointer = detail > 0;
        const running = isRunning(actor.getSnapshot());
        if (byPointer && running && focusIn(root)?.matches('button')) root.focus({ preventScroll: true });
      },
      focusout({ relatedTarget }) {
        if (root.contains(relatedTarget as Node | null)) return;
        focused = false;
        buttons.releaseAll();
        leave();
      },
      // The browser keeps to itself the Escape that ends full screen.
      fullscreenchange: () => root.ownerDocument.fullscreenElement || leave(),
    }),
  );
}
