// The script of frame.html: one element that fills an iframe, set up from the address, which tells its parent what happens.
import { either } from '../../core/validate.ts';
import { linkTo, PARAMETERS, readAddress } from './address.ts';

/** To any parent, since the page cannot know who embeds it, and a score is no secret. */
function post(type: string, detail: unknown): void {
  parent.postMessage({ source: 'timecapsule-arcade', type, detail }, '*');
}

// Another link to a run, opened in the same tab, changes only the fragment.
addEventListener('hashchange', () => location.reload());

try {
  const { options, colours, hasUnknown } = readAddress(location.search, location.hash);
  if (hasUnknown) console.warn(`Part of the address was ignored. It may name ${either(PARAMETERS)}.`);
  const arcade = document.createElement('timecapsule-arcade');
  const { autoFocus = false, ...properties } = options;
  Object.assign(arcade, properties, { autofocus: autoFocus, share: linkTo });
  for (const [name, colour] of Object.entries(colours)) arcade.style.setProperty(name, colour);
  for (const type of ['phasechange', 'score', 'gameover'] as const) {
    arcade.addEventListener(type, ({ detail }) => post(type, detail));
  }
  arcade.addEventListener('error', ({ message }) => post('error', message));
  document.body.append(arcade);
} catch (error) {
  const { message } = error as Error;
  const alert = Object.assign(document.createElement('p'), { textContent: message });
  alert.setAttribute('role', 'alert');
  document.body.append(alert);
  post('error', message);
}
