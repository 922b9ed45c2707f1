import { type RefObject, useEffect, useState } from 'react';
import { watchSight } from '../render/sight.ts';
import { hasScreen } from './shell/has-screen.ts';

/** False once the element is known to be out of sight. */
export function useWatched(element: RefObject<Element | null>): boolean {
  const [watched, setWatched] = useState(true);
  useEffect(() => (element.current && hasScreen() ? watchSight(element.current, setWatched) : undefined), [element]);
  return watched;
}
