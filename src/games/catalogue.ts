import type { Game } from '../core/index.ts';

/** What is known of a game before it loads, so that the page can hold its space. */
export interface Listing extends Pick<Game, 'id' | 'title' | 'field'> {
  load(): Promise<Game>;
}

/** The built-in games. Naming one loads only its own code. */
export const CATALOGUE = {
  invaders: {
    id: 'invaders',
    title: 'Space Invaders',
    field: { width: 224, height: 256 },
    load: async (): Promise<Game> => (await import('./invaders/index.ts')).invaders,
  },
  asteroids: {
    id: 'asteroids',
    title: 'Asteroids',
    field: { width: 1024, height: 768 },
    load: async (): Promise<Game> => (await import('./asteroids/index.ts')).asteroids,
  },
} satisfies Record<string, Listing>;

export type GameName = keyof typeof CATALOGUE;
