import type { Field, Game } from '../core/index.ts';

export interface Listing {
  /** Known before the game loads, so that the page can hold its space. */
  readonly field: Field;
  load(): Promise<Game>;
}

/** The built-in games. Naming one loads only its own code. */
export const CATALOGUE = {
  invaders: {
    field: { width: 224, height: 256 },
    load: async (): Promise<Game> => (await import('./invaders/index.ts')).invaders,
  },
} satisfies Record<string, Listing>;

export type GameName = keyof typeof CATALOGUE;
