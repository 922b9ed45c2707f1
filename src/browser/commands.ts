import type { Cabinet } from '../machines/cabinet.ts';

/** What a visitor asks of the cabinet, as opposed to the game. */
export type Command = 'confirm' | 'pause' | 'back' | 'previous' | 'next';

export function carryOut(command: Command, cabinet: Cabinet, root: HTMLElement): void {
  const paused = cabinet.state.phase === 'paused';
  switch (command) {
    case 'confirm':
      cabinet.send({ type: 'confirm' });
      break;
    case 'pause':
    case 'back':
      cabinet.send({ type: paused ? 'resume' : 'pause' });
      break;
    case 'previous':
    case 'next':
      if (!cabinet.running) moveFocus(root, command === 'next' ? 1 : -1);
      break;
  }
}

/** With the focus on the root, the menu's default stands in for it. */
function moveFocus(root: HTMLElement, by: 1 | -1): void {
  const items = [...root.querySelectorAll<HTMLElement>('.tca-menu button')];
  const current = root.querySelector(':focus') ?? root.querySelector('.tca-default');
  items.at((items.indexOf(current as HTMLElement) + by) % items.length)?.focus({ preventScroll: true });
}
