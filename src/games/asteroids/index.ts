import { defineGame, type Game } from '../../core/index.ts';
import { definition } from './definition.ts';

/** Asteroids, by the rules of the 1979 cabinet. */
export const asteroids: Game = defineGame(definition);
