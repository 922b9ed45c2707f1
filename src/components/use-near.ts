import { type RefObject, useEffect, useState } from 'react';
import { hasScreen } from './loaders.ts';

/** Whether an element is within `margin` of the viewport. It is undefined until that is known. */
export function useNear(element: RefObject<Element | null>, margin: string): boolean | undefined {
  const [near, setNear] = useState<boolean>();
  useEffect(() => {
    if (!element.current || !hasScreen()) return;
    const observer = new IntersectionObserver((entries) => setNear(entries.at(-1)?.isIntersecting), {
      rootMargin: margin,
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, margin]);
  return near;
}
