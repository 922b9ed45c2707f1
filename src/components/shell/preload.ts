import type { ArcadeProps } from '../props.ts';
import { loadersOf } from './game-prop.ts';
import { RENDERERS } from './renderers.ts';
import { hasScreen } from './screen.ts';

/** Fetches the works. The games and the renderer get a head start beside them, and the works hear if either fails. */
export function preload({ game, renderer }: ArcadeProps): Promise<typeof import('../works/works.tsx')> {
  const loaders: (() => unknown)[] = loadersOf(game);
  if (hasScreen()) loaders.push(/canvas/i.test(renderer as string) ? RENDERERS.canvas : RENDERERS.webgl);
  void Promise.allSettled(loaders.map(async (load) => load()));
  return import('../works/works.tsx');
}
