// The element's root, which matches the one that `<Arcade>` renders, and what it holds until the cabinet's code has come.
import { adoptStyles } from '../components/adopt-styles.ts';
import type { ArcadeOptions } from '../components/options.ts';
import { posterOf } from '../components/shell/game-prop.ts';
import { loadLabel } from '../components/shell/load-labels.ts';
import { roleIn } from '../components/shell/role.ts';
import shellCss from '../components/shell/shell.css?inline';
import type { ArcadePhase } from '../machines/cabinet-machine.ts';
import elementCss from './element.css?inline';

export function createRoot(): HTMLElement {
  const root = Object.assign(document.createElement('div'), { className: 'tca', tabIndex: 0 });
  showPhase(root, 'loading');
  return root;
}

export function showPhase(root: HTMLElement, phase: ArcadePhase): void {
  if (root.dataset.phase === phase) return;
  root.dataset.phase = phase;
  root.setAttribute('role', roleIn(phase));
}

/** Gives the root its name, its styles and the game's shape. Returns the `viewBox` of a poster for it. */
export function fitRoot(root: HTMLElement, options: ArcadeOptions): string {
  const { field, title } = posterOf(options);
  root.setAttribute('aria-label', options['aria-label'] ?? title);
  root.style.setProperty('--tca-aspect', `${field.width / field.height}`);
  adoptStyles(root, shellCss);
  adoptStyles(root, elementCss);
  return `0 0 ${field.width} ${field.height}`;
}

/** Holds the space that the game will take. */
export function showPoster(root: HTMLElement, options: ArcadeOptions): void {
  const poster = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  poster.setAttribute('viewBox', fitRoot(root, options));
  root.replaceChildren(poster);
}

/** The same as the cabinet's `Message`, which has not loaded. */
export function showFailure(root: HTMLElement, { labels }: ArcadeOptions, onRetry: () => void): void {
  const message = Object.assign(document.createElement('div'), { className: 'tca-message', part: 'message' });
  const text = Object.assign(document.createElement('p'), { textContent: loadLabel(labels, 'loadFailed') });
  const button = Object.assign(document.createElement('button'), { textContent: loadLabel(labels, 'tryAgain') });
  message.dataset.part = 'message';
  text.setAttribute('role', 'alert');
  button.tabIndex = 0;
  message.append(text, button);
  message.addEventListener('click', onRetry);
  root.append(message);
}
