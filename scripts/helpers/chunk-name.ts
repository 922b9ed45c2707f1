import type { Rolldown } from 'vite';

/** Names a game's chunk for the game. */
export function chunkName({ name, facadeModuleId, moduleIds }: Rolldown.PreRenderedChunk): string {
  return /games.(\w+).definition/.exec(facadeModuleId ?? moduleIds.join())?.[1] ?? name.replace('-renderer', '');
}
