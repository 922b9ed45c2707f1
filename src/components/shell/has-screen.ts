/** False under jsdom, where the game runs and the overlay shows, but nothing is seen or drawn. */
export function hasScreen(): boolean {
  return typeof IntersectionObserver === 'function' && typeof OffscreenCanvas === 'function';
}

/** How near the viewport a game starts to load, and keeps its renderer. */
export const NEAR: IntersectionObserverInit = { rootMargin: '300px' };
