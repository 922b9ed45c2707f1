import type { CreateRenderer } from '../browser/renderer.ts';
import { loadersOf } from './poster.ts';
import type { ArcadeProps } from './props.ts';

export type RendererName = 'webgl' | 'canvas';

export const RENDERERS: Readonly<Record<RendererName, () => Promise<{ createRenderer: CreateRenderer }>>> = {
  webgl: () => import('./scene/webgl-renderer.tsx'),
  canvas: () => import('../browser/canvas-renderer.ts'),
};

/** False under jsdom, where the game runs and the overlay shows, but nothing is seen or drawn. */
export function hasScreen(): boolean {
  return typeof IntersectionObserver === 'function' && typeof OffscreenCanvas === 'function';
}

/** How near the viewport a game starts to load, and keeps its renderer. */
export const NEAR: IntersectionObserverInit = { rootMargin: '300px' };

/** Fetches the works. The games and the renderer get a head start beside them, and the works hear if either fails. */
export function preload({ game, renderer }: ArcadeProps): Promise<typeof import('./works.tsx')> {
  const loaders: (() => unknown)[] = loadersOf(game);
  if (hasScreen()) loaders.push(/canvas/i.test(renderer as string) ? RENDERERS.canvas : RENDERERS.webgl);
  void Promise.allSettled(loaders.map(async (load) => load()));
  return import('./works.tsx');
}
