import { type Field, type Game, isGame } from '../core/game.ts';
import { choose } from '../core/refusal.ts';
import { CATALOGUE } from '../games/catalogue.ts';
import { gameName } from '../machines/game-name.ts';
import { checkOptions, type SomeOptions } from '../machines/options.ts';
import type { ArcadeProps, GameLoader } from './props.ts';

const FOUR_BY_THREE: Field = { width: 4, height: 3 };

/** What the props ask for, checked. It is known on the server too, before anything loads. */
export interface Plan {
  /** The same for as long as the props name the same games. */
  readonly key: string;
  readonly title: string;
  /** Gives the box its aspect. */
  readonly field: Field;
  readonly loaders: readonly GameLoader[];
  readonly options: SomeOptions;
  readonly renderer: 'auto' | 'canvas';
  readonly error?: Error;
}

export function makePlan(props: ArcadeProps): Plan {
  let plan: Plan = { key: '', title: 'Arcade', field: FOUR_BY_THREE, loaders: [], options: {}, renderer: 'auto' };
  try {
    plan = { ...plan, ...findGames(props.game) };
    const options = {
      seed: number(props.seed),
      players: number(props.players),
      lives: number(props.lives),
      wave: number(props.wave),
    };
    checkOptions(options);
    return { ...plan, options, renderer: choose('renderer', ['auto', 'canvas'], props.renderer ?? 'auto') };
  } catch (error) {
    return { ...plan, error: error as Error };
  }
}

function findGames(game: ArcadeProps['game']): Partial<Plan> {
  if (game === undefined || game === null)
    return { key: '*', loaders: Object.values(CATALOGUE).map(({ load }) => load) };
  if (typeof game === 'function') return { key: '()', loaders: [game] };
  const { id, title, field, load } = isGame(game)
    ? { ...game, load: async (): Promise<Game> => game }
    : CATALOGUE[gameName(game)];
  return { key: id, title, field, loaders: [load] };
}

/** In markup people write `lives="5"`. What is not a number is passed on, for the error to quote. */
function number(value: unknown): number | undefined {
  return (typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : (value ?? undefined)) as
    | number
    | undefined;
}
