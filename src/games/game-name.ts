import { choose } from '../core/validate.ts';
import { CATALOGUE, type GameName } from './catalogue.ts';

export function gameName(typed: unknown): GameName {
  return choose('game', Object.keys(CATALOGUE) as GameName[], typed, 'a game from defineGame');
}
