import type { GameDefinition } from '../core/index.ts';

/** What is known of a game before it loads, so that the page can hold its space. */
export interface Listing extends Pick<GameDefinition, 'title' | 'field'> {
  /** Only the definition, so that a page is spared the checks that the engine and the tests have made of it. */
  load(): Promise<{ readonly definition: GameDefinition }>;
}

/** The built-in games, by id. Naming one loads only its own code. */
export const CATALOGUE = {
  invaders: {
    title: 'Space Invaders',
    field: { width: 224, height: 256 },
    load: () => import('./invaders/definition.ts'),
  },
  asteroids: {
    title: 'Asteroids',
    field: { width: 1024, height: 768 },
    load: () => import('./asteroids/definition.ts'),
  },
} satisfies Record<string, Listing>;

export type GameName = keyof typeof CATALOGUE;

/** The built-in games that a `game` prop names. With no game, that is all of them. */
export function listingsOf(game: unknown): Listing[] {
  return Object.entries(CATALOGUE).flatMap(([id, listing]) => (game === undefined || id === game ? listing : []));
}
