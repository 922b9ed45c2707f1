import { Button, type ButtonName } from '../core/buttons.ts';
import type { Command } from './commands.ts';
import { listen } from './listen.ts';
import type { Panel } from './panel.ts';

/** By physical position, so that WASD is the same four keys on every layout. */
export const KEYS: Readonly<Record<ButtonName, readonly string[]>> = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  fire: ['Space'],
  thrust: ['ArrowUp', 'KeyW'],
  hyperspace: ['ArrowDown', 'KeyS'],
};

const MENU_MOVES: Partial<Record<ButtonName, Command>> = {
  left: 'previous',
  thrust: 'previous',
  right: 'next',
  hyperspace: 'next',
};

/** By the letter on the key, since the screen names them. */
const COMMANDS = new Map<string, Command>([
  ['enter', 'confirm'],
  ['p', 'pause'],
  ['escape', 'back'],
]);

/** Hears keys only while the focus is inside the root, and leaves the browser's shortcuts alone. */
export function connectKeyboard(root: HTMLElement, panel: Panel, command: (command: Command) => void): () => void {
  return listen(root, {
    keydown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      // A focused button answers to Enter and Space by itself.
      if (event.target !== root && (event.key === 'Enter' || event.key === ' ')) return;
      const button = (Object.keys(KEYS) as ButtonName[]).find((name) => KEYS[name].includes(event.code));
      const meaning = button ? MENU_MOVES[button] : COMMANDS.get(letter(event));
      if (button) panel.hold(event.code, Button[button]);
      if (meaning && !event.repeat) command(meaning);
      if (button || meaning) event.preventDefault();
    },
    keyup(event) {
      // macOS sends no key-up for a key that is let go while Cmd is down.
      if (event.key === 'Meta') panel.releaseAll();
      else panel.hold(event.code, 0);
    },
    contextmenu: () => panel.releaseAll(),
  });
}

/** On a layout with no Latin letters, the letter that a US keyboard has in that place. */
function letter({ key = '', code }: KeyboardEvent): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}
