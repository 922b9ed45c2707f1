import type { Cabinet } from '../cabinet/cabinet.ts';
import { focusIn } from '../input/focus.ts';
import type { HeldButtons } from '../input/held-buttons.ts';
import { listen, together } from '../input/listen.ts';
import { isRunning, screenOf, sendIfHeard } from '../machines/cabinet-machine.ts';

/**
 * A game runs only while it has the focus: starting or resuming takes it, and losing it pauses. On other screens the
 * cabinet machine moves it from button to button.
 */
export function connectFocus(root: HTMLElement, { actor, renderer }: Cabinet, buttons: HeldButtons): () => void {
  const reach = (): void => {
    if (renderer.getSnapshot().can({ type: 'reach' })) renderer.send({ type: 'reach' });
  };
  const arrive = ({ target }: Event): void => {
    reach();
    // Waking the demo under a finger would turn the button that resumes it into the one that pauses it.
    if (!(target as Element).closest('.tca-pause-button')) sendIfHeard(actor, { type: 'stir' });
  };
  const leave = (): void => sendIfHeard(actor, { type: 'away' });

  const followScreen = (): void => {
    const snapshot = actor.getSnapshot();
    const running = isRunning(snapshot);
    const focused = focusIn(root);
    // The buttons of attract mode stay as its pages turn, and so does a host's game-over screen as its rest ends.
    // Any other is about to go, and would take the keyboard with it.
    const lasting = snapshot.hasTag('playAgain') ? '.tca-hosts' : '.tca-invitation';
    const stays = !running && !snapshot.hasTag('asleep') && focused?.closest(lasting);
    if (running) buttons.releaseAll();
    if (running || (focused && focused !== root && !stays)) root.focus({ preventScroll: true });
  };

  if (focusIn(root)) reach();
  return together(
    actor.select(screenOf).subscribe(followScreen),
    actor.on('moveFocus', ({ by }) => moveFocus(root, by)),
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
        buttons.releaseAll();
        leave();
      },
      // The browser keeps to itself the Escape that ends full screen.
      fullscreenchange: () => root.ownerDocument.fullscreenElement || leave(),
    }),
  );
}

function choicesIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('button:enabled:not([tabindex="-1"]), a[href]')];
}

/** With the focus on the root, the screen's default button stands in for it. */
function currentChoice(root: HTMLElement): HTMLElement | null {
  return choicesIn(root).find((choice) => choice === focusIn(root)) ?? root.querySelector('.tca-default > button');
}

function moveFocus(root: HTMLElement, by: number): void {
  const choices = choicesIn(root);
  const current = currentChoice(root);
  const next = current ? choices.at((choices.indexOf(current) + by) % choices.length) : choices.at(by > 0 ? 0 : -1);
  next?.focus({ preventScroll: true });
  // A menu that is too long for its box scrolls. The host's page does not.
  const page = next?.closest('.tca-page');
  const box = next?.closest<HTMLElement>('.tca-button') ?? next;
  if (box && page) page.scrollTop = box.offsetTop - (page.clientHeight - box.offsetHeight) / 2;
}
