import { type RefObject, useEffect, useState } from 'react';
import { hasScreen, NEAR } from './has-screen.ts';

/** Whether an element is near the viewport. It is undefined until that is known. */
export function useNear(element: RefObject<Element | null>): boolean | undefined {
  const [near, setNear] = useState<boolean>();
  useEffect(() => {
    if (!element.current || !hasScreen()) return;
    const observer = new IntersectionObserver((entries) => setNear(entries.pop()?.isIntersecting), NEAR);
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return near;
}
