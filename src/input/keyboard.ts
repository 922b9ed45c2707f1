import { Button } from '../core/buttons.ts';
import type { HeldButtons } from './held-buttons.ts';
import type { KeyMap } from './keys.ts';
import { listen } from './listen.ts';
import type { Command, Remote } from './remote.ts';

/** By what is written on the key, since the screen names them. */
const COMMANDS = new Map<string, Command>([
  ['enter', 'confirm'],
  ['escape', 'back'],
  ['p', 'pause'],
  ['m', 'mute'],
  ['arrowleft', 'left'],
  ['arrowright', 'right'],
  ['arrowup', 'up'],
  ['arrowdown', 'down'],
  ['backspace', 'undo'],
]);

const MENU_MOVES = { left: 'left', right: 'right', thrust: 'up', hyperspace: 'down', fire: undefined } as const;

/** Hears keys only while the focus is inside the root, and leaves the browser's shortcuts alone. */
export function connectKeyboard(root: HTMLElement, keys: KeyMap, buttons: HeldButtons, remote: Remote): () => void {
  /** Says whether the key was the game's. */
  const press = (event: KeyboardEvent): boolean => {
    const { key = '', code = '', repeat } = event;
    if (remote.signing && /^[\p{L}\p{N}.-]$/u.test(key)) {
      if (!repeat) remote.type(key);
      return true;
    }
    const button = keys.get(code);
    // In menus the arrows go where they point, whichever buttons they have been given to.
    const command = button && !code.startsWith('Arrow') ? MENU_MOVES[button] : COMMANDS.get(legend(key, code));
    if (button) buttons.hold(code, Button[button]);
    if (!repeat && (button || command)) remote.command(command ?? 'stir');
    else if (remote.signing && (command === 'up' || command === 'down')) remote.command(command);
    return Boolean(button ?? command);
  };

  return listen(root, {
    keydown(event) {
      const target = event.composedPath()[0] as HTMLElement;
      if (event.ctrlKey || event.metaKey || event.altKey || (target !== root && takesText(target))) return;
      // A focused button answers to Enter and Space by itself, once for each press.
      if (target !== root && (event.key === 'Enter' || event.key === ' ')) {
        if (event.repeat) event.preventDefault();
      } else if (press(event)) event.preventDefault();
    },
    keyup(event) {
      // macOS sends no key-up for a key that is let go while Cmd is down.
      if (event.key === 'Meta') buttons.releaseAll();
      else buttons.hold(event.code, 0);
    },
    // A context menu swallows key-ups too. A long press during a game of touch is cancelled, and opens none.
    contextmenu: (event) => event.defaultPrevented || buttons.releaseAll(),
  });
}

/** A screen of the host's own may hold a form. */
function takesText(target: HTMLElement): boolean {
  return target.isContentEditable || target.matches('input, textarea, select');
}

/** On a layout with no Latin letters, it is the letter that a US keyboard has in that place. */
function legend(key: string, code: string): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}
