import { defineGame, type Game } from '../../core/index.ts';
import { asBuiltIn } from '../built-in.ts';
import { definition } from './definition.ts';

/** Asteroids, by the rules of the 1979 cabinet. */
export const asteroids: Game = asBuiltIn(defineGame(definition));
