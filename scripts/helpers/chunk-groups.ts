import type { Rolldown } from 'vite';

/** Left to itself, the bundler makes a file of each scrap that two others share. Larger files compress better. */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  // What the shell needs, kept out of the next.
  { name: 'catalogue', test: /(core.game|catalogue|ranges)\.ts$/ },
  { name: 'core', test: /(src.core.(?!check-|define-game|index)[\w-]+|browser.renderer)\.ts$/ },
];

/** Names a game's chunk for the game. */
export function chunkName({ name, facadeModuleId, moduleIds }: Rolldown.PreRenderedChunk): string {
  return /games.(\w+).definition/.exec(facadeModuleId ?? moduleIds.join())?.[1] ?? name.replace('-renderer', '');
}
