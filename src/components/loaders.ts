import type { CreateRenderer } from '../browser/renderer.ts';
import type { Plan } from './plan.ts';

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

/** Fetches the cabinet, the games and the renderer side by side. */
export function preload({ loaders, renderer }: Plan): Promise<[typeof import('./works.tsx'), ...object[]]> {
  // Only a head start: the cabinet asks again, and has the other renderer to fall back on.
  if (hasScreen()) RENDERERS[renderer === 'auto' ? 'webgl' : 'canvas']().catch(() => {});
  return Promise.all([import('./works.tsx'), ...loaders.map(async (load) => load())]);
}
