import type { Cabinet } from '../cabinet/cabinet.ts';
import { LAST_SLOT } from '../machines/initials.ts';
import { focusIn } from './focus.ts';

type Direction = 'up' | 'down' | 'left' | 'right';

/**
 * What a visitor asks of the cabinet, as opposed to the game. `select` is a pad's main button, and `start` its Start.
 * `undo` goes back by a letter of the initials, or by a menu.
 */
export type Command = Direction | 'confirm' | 'select' | 'start' | 'back' | 'undo' | 'pause' | 'mute' | 'stir';

/** Works the cabinet and its menus for keys and pads alike. */
export class Remote {
  readonly #cabinet: Cabinet;
  readonly #root: HTMLElement;
  /** The last of the initials has just been typed. The cursor is still on it, so it is the one to undo. */
  #typedLast = false;

  constructor(cabinet: Cabinet, root: HTMLElement) {
    this.#cabinet = cabinet;
    this.#root = root;
  }

  get running(): boolean {
    return this.#cabinet.running;
  }

  get signing(): boolean {
    return this.#cabinet.state.screen === 'initials';
  }

  type(letter: string): void {
    this.#typedLast = this.#cabinet.state.initials.slot === LAST_SLOT;
    this.#cabinet.send({ type: 'typeLetter', letter });
    // So that Enter signs, even after a click on one of the arrows.
    this.#root.focus({ preventScroll: true });
  }

  command(command: Command): void {
    const { send, change, state } = this.#cabinet;
    if (command === 'mute') change('sound');
    else if (command === 'back') send({ type: 'back' });
    else if (command === 'start' && state.phase === 'paused') send({ type: 'resume' });
    else if (command === 'pause') send({ type: state.phase === 'paused' || state.still ? 'resume' : 'pause' });
    else if (this.running) {
      if (command === 'start') send({ type: 'pause' });
    } else if (this.signing) this.#sign(command);
    else if (command === 'undo') send({ type: 'back' });
    else this.#workMenu(command);
    this.#typedLast = false;
  }

  #sign(command: Command): void {
    const { send, state } = this.#cabinet;
    if (command === 'up' || command === 'down') send({ type: 'rollLetter', by: command === 'up' ? 1 : -1 });
    else if (command === 'left') send({ type: 'moveSlot', by: -1 });
    else if (command === 'undo') send({ type: 'moveSlot', by: this.#typedLast ? 0 : -1 });
    else if (command === 'right' || (command === 'select' && state.initials.slot < LAST_SLOT))
      send({ type: 'moveSlot', by: 1 });
    else if (command !== 'stir') send({ type: 'confirm' });
  }

  /** With the focus on the root, the screen's default button stands in for it. */
  #workMenu(command: Command): void {
    const root = this.#root;
    this.#cabinet.send({ type: 'stir' });
    const items = [...root.querySelectorAll<HTMLElement>('button:enabled:not([tabindex="-1"]), a[href]')];
    const current = items.find((item) => item === focusIn(root)) ?? root.querySelector<HTMLElement>('.tca-default');
    if (command === 'confirm' || command === 'select' || command === 'start') {
      if (current) current.click();
      else this.#cabinet.send({ type: 'confirm' });
    } else if (command !== 'stir') {
      const by = command === 'down' || command === 'right' ? 1 : -1;
      const next = current ? items.at((items.indexOf(current) + by) % items.length) : items.at(by > 0 ? 0 : -1);
      next?.focus({ preventScroll: true });
      // A menu that is too long for its box scrolls. The host's page does not.
      const page = next?.closest('.tca-page');
      if (next && page) page.scrollTop = next.offsetTop - (page.clientHeight - next.offsetHeight) / 2;
    }
  }
}
