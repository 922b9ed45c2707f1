import { RANGES } from '../../session/ranges.ts';
import type { ArcadeProps } from '../props.ts';
import { loadersOf } from './game-prop.ts';

/** Whether the game or a number is sure to be refused. Only the works can say why, so they are then fetched at once. */
export function looksWrong(props: ArcadeProps): boolean {
  return (
    !loadersOf(props.game)[0] ||
    Object.entries(RANGES).some(([name, [low, high]]) => {
      const value = Number(props[name as keyof typeof RANGES] ?? low);
      return value < low || value > high || value % 1 !== 0;
    })
  );
}
