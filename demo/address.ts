import { useSyncExternalStore } from 'react';
import { ATTRIBUTE_NAMES, readAttribute } from '../src/element/attributes.ts';
import type { ArcadeProps } from '../src/index.ts';

function subscribe(onChange: () => void): () => void {
  addEventListener('popstate', onChange);
  return () => removeEventListener('popstate', onChange);
}

/** The props that the address names, read as the element reads its attributes: ?game=invaders&lockSettings=true#replay=… */
export function useAddress(): ArcadeProps {
  const { search, hash } = new URL(useSyncExternalStore(subscribe, () => location.href));
  const given = [...new URLSearchParams(search), ...new URLSearchParams(hash.slice(1))];
  const known = given.filter(([name]) => ATTRIBUTE_NAMES.includes(name.toLowerCase()));
  return Object.fromEntries(known.map(([name, typed]) => readAttribute(name.toLowerCase(), typed)));
}

/** Changes one parameter, with no reload. Another game drops the run, which was for the last one. */
export function setParameter(name: string, value: string | undefined): void {
  const address = new URL(location.href);
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  if (name === 'game') address.hash = '';
  history.pushState(null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
}
