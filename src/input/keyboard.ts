import type { Cabinet } from '../cabinet/cabinet.ts';
import { Button } from '../core/buttons.ts';
import type { Press } from '../machines/cabinet-chart/events.ts';
import { isRunning, screenOf, sendIfHeard } from '../machines/cabinet-machine.ts';
import type { DoublePresses } from './double-presses.ts';
import type { HeldButtons } from './held-buttons.ts';
import type { KeyMap } from './keys.ts';
import { listen } from './listen.ts';
import { repeatsOn } from './repeats.ts';

/** By what is written on the key, since the screen names them. */
const COMMANDS = new Map<string, Press | 'back' | 'mute'>([
  ['enter', 'press.enter'],
  ['escape', 'back'],
  ['p', 'press.pause'],
  ['m', 'mute'],
  ['arrowleft', 'press.left'],
  ['arrowright', 'press.right'],
  ['arrowup', 'press.up'],
  ['arrowdown', 'press.down'],
  ['backspace', 'press.undo'],
]);

const MENU_MOVES = {
  left: 'press.left',
  right: 'press.right',
  thrust: 'press.up',
  hyperspace: 'press.down',
  fire: 'stir',
} as const;

/**
 * Hears keys only while the focus is inside the root, and leaves the browser's shortcuts alone. A key that the game takes
 * goes no further, so that it turns no slide and closes no modal.
 */
export function connectKeyboard(
  root: HTMLElement,
  keys: KeyMap,
  buttons: HeldButtons,
  doubles: DoublePresses,
  cabinet: Cabinet,
): () => void {
  const { actor, settings } = cabinet;
  /** The keys that are down and are the game's, and the screen on which each went down. */
  const taken = new Map<string, string | undefined>();
  /** Says whether the key was the game's. */
  const press = ({ key = '', code = '', repeat }: KeyboardEvent): boolean => {
    const signing = actor.getSnapshot().hasTag('initials');
    if (signing && /^[\p{L}\p{N}.-]$/u.test(key)) {
      if (!repeat) actor.send({ type: 'typeLetter', letter: key });
      // So that Enter signs, even after a click on one of the arrows.
      root.focus({ preventScroll: true });
      return true;
    }
    // Outside a game, Space chooses, and does not go on to fire.
    if (key === ' ' && !isRunning(actor.getSnapshot())) {
      if (!repeat) sendIfHeard(actor, { type: 'press.select' });
      return true;
    }
    const button = keys.get(code);
    if (button) buttons.hold(code, Button[button]);
    // In menus the arrows go where they point, whichever buttons they have been given to.
    const type = button && !code.startsWith('Arrow') ? MENU_MOVES[button] : COMMANDS.get(legend(key, code));
    if (!type) return false;
    // A held Escape stays with whoever had its first press, or it would close a menu and then the modal around it.
    if (type === 'back' && !(repeat ? taken.has(code) : actor.getSnapshot().can({ type }))) return false;
    if (repeat && !repeatsOn(taken.get(code), type)) return true;
    // So that Enter signs, even after a Tab to one of the arrows on screen.
    if (signing && (type === 'press.left' || type === 'press.right')) root.focus({ preventScroll: true });
    if (type === 'mute') settings.send({ type: 'change', name: 'sound' });
    else sendIfHeard(actor, { type });
    return true;
  };

  return listen(root, {
    keydown(event) {
      const target = event.composedPath()[0] as HTMLElement;
      if (event.ctrlKey || event.metaKey || event.altKey || (target !== root && takesText(target))) return;
      const snapshot = actor.getSnapshot();
      if (snapshot.hasTag('name') && target.matches('input') && isTyping(event)) {
        // A key that is still held from the game types nothing.
        if (!event.repeat) taken.set(event.code, 'name');
        else if (taken.get(event.code) !== 'name') event.preventDefault();
        event.stopPropagation();
        return;
      }
      const chooses = event.key === 'Enter' || event.key === ' ';
      const doubled = event.isTrusted && !event.repeat && doubles.isSecondHalf(event.code, event.timeStamp);
      const signs = event.key === 'Escape' && snapshot.hasTag('signing');
      if (doubled && (chooses || signs) && !isRunning(snapshot)) event.preventDefault();
      else if (chooses && target !== root && !target.matches('[data-own]')) {
        // A focused button answers to Enter and Space by itself, once for each press.
        if (event.repeat) event.preventDefault();
        // React hears a host's own screen from above the root, and Enter there may be for a widget of the host's.
        if (!target.matches('button')) return;
      } else if (press(event)) event.preventDefault();
      else return;
      if (!event.repeat) taken.set(event.code, screenOf(snapshot));
      event.stopPropagation();
    },
    keypress: (event) => taken.has(event.code) && event.stopPropagation(),
    keyup(event) {
      if (taken.delete(event.code)) event.stopPropagation();
      // macOS sends no key-up for a key that is let go while Cmd is down.
      if (event.key === 'Meta') buttons.releaseAll();
      else buttons.hold(event.code, 0);
    },
    // Their key-ups will go elsewhere.
    focusout: ({ relatedTarget }) => root.contains(relatedTarget as Node | null) || taken.clear(),
    // A context menu swallows key-ups too. A long press during a game of touch is cancelled, and opens none.
    contextmenu: (event) => event.defaultPrevented || buttons.releaseAll(),
  });
}

/** A screen of the host's own may hold a form. On a field of our own, such as the scrubber, the keys are still the game's. */
function takesText(target: HTMLElement): boolean {
  return target.isContentEditable || target.matches('input:not([data-own]), textarea, select');
}

/** An input method takes Enter and Escape too, to pick its word. Safari says so only by the key's old code. */
function isTyping({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === 229 || !['Enter', 'Escape', 'Tab'].includes(key);
}

/** On a layout with no Latin letters, it is the letter that a US keyboard has in that place. */
function legend(key: string, code: string): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}
