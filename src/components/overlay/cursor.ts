// The cursor of a menu is the focus.
import { focusIn } from '../../input/focus.ts';

function choicesIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('button:enabled:not([tabindex="-1"]), a[href]')];
}

/** With the focus on the root, the screen's default button stands in for it. */
export function currentChoice(root: HTMLElement): HTMLElement | null {
  return choicesIn(root).find((choice) => choice === focusIn(root)) ?? root.querySelector('.tca-default > button');
}

export function moveFocus(root: HTMLElement, by: number): void {
  const choices = choicesIn(root);
  const current = currentChoice(root);
  const next = current ? choices.at((choices.indexOf(current) + by) % choices.length) : choices.at(by > 0 ? 0 : -1);
  if (next) focusChoice(next);
}

export function focusChoice(choice: HTMLElement): void {
  choice.focus({ preventScroll: true });
  // A menu that is too long for its box scrolls. The host's page does not.
  const page = choice.closest('.tca-page');
  const box = choice.closest<HTMLElement>('.tca-button') ?? choice;
  if (page) page.scrollTop = box.offsetTop - (page.clientHeight - box.offsetHeight) / 2;
}
