import { defineGame, type Game } from '../../core/index.ts';
import { asBuiltIn } from '../built-in.ts';
import { definition } from './definition.ts';

/** Space Invaders, by the rules of the 1978 cabinet. */
export const invaders: Game = asBuiltIn(defineGame(definition));
