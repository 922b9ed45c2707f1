/** False under jsdom, which has no fonts. There the game runs and the overlay shows, but nothing is seen or drawn. */
export function hasScreen(): boolean {
  return 'fonts' in document;
}

/** How near the viewport, or the edge of a scrolling container, a game starts to load and keeps its WebGL context. */
export const NEAR = { rootMargin: '300px', scrollMargin: '300px' };
