import { choose } from '../core/refusal.ts';
import { CATALOGUE, type GameName } from '../games/catalogue.ts';

export function gameName(typed: unknown): GameName {
  return choose('game', Object.keys(CATALOGUE) as GameName[], typed, 'a game from defineGame');
}
