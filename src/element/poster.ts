// The element's box until the cabinet's code has come. It matches what `<Arcade>` and its `Message` render.
import { adoptStyles } from '../components/adopt-styles.ts';
import type { ArcadeOptions } from '../components/options.ts';
import { posterOf } from '../components/shell/game-prop.ts';
import { loadLabel } from '../components/shell/load-labels.ts';
import shellCss from '../components/shell/shell.css?inline';
import elementCss from './element.css?inline';

/** Makes an element in a shadow root hold the space that the game will take. */
export function showPoster(poster: HTMLElement, options: ArcadeOptions): void {
  const { field, title } = posterOf(options.game);
  const { width, height } = field;
  const strut = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  strut.setAttribute('viewBox', `0 0 ${width} ${height}`);
  poster.replaceChildren(strut);
  poster.className = 'tca';
  poster.setAttribute('role', 'region');
  poster.setAttribute('aria-label', options['aria-label'] ?? title);
  poster.tabIndex = 0;
  poster.dataset.phase = 'loading';
  poster.style.setProperty('--tca-aspect', `${width / height}`);
  adoptStyles(poster, shellCss);
  adoptStyles(poster, elementCss);
}

export function showFailure(poster: HTMLElement, { labels }: ArcadeOptions, onRetry: () => void): void {
  const message = Object.assign(document.createElement('div'), { className: 'tca-message', part: 'message' });
  const text = Object.assign(document.createElement('p'), { textContent: loadLabel(labels, 'loadFailed') });
  const button = Object.assign(document.createElement('button'), { textContent: loadLabel(labels, 'tryAgain') });
  message.dataset.part = 'message';
  text.setAttribute('role', 'alert');
  button.tabIndex = 0;
  message.append(text, button);
  message.addEventListener('click', onRetry);
  poster.append(message);
}
