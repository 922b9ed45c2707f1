import { type RefObject, useEffect, useState } from 'react';
import { hasScreen } from './has-screen.ts';

/** Whether an element is in the viewport, or with `NEAR` near it. It is undefined until that is known. */
export function useNear(element: RefObject<Element | null>, options?: IntersectionObserverInit): boolean | undefined {
  const [near, setNear] = useState<boolean>();
  useEffect(() => {
    if (!element.current || !hasScreen()) return;
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)?.isIntersecting), options);
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, options]);
  return near;
}
