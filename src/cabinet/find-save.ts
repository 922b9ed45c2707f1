import { checkOptions, type GameOptions, OPTION_NAMES } from '../core/options.ts';
import { record } from '../core/validate.ts';
import { MOST_FRAMES, type Run } from '../session/run.ts';
import type { Cabinet } from './cabinet.ts';
import { NO_BUTTONS, OWN, SAVES } from './saves.ts';
import { tableName } from './scores.ts';
import type { Fields } from './storage.ts';

export interface Save extends Run {
  readonly id: string;
  readonly slowed: boolean;
}

/** The saved game to offer: this tab's own, or else the newest. It must be one that could have been started here. */
export function findSave(cabinet: Cabinet): Save | undefined {
  const own = cabinet.saves.own.names(OWN);
  const stored = cabinet.saves.records.read(SAVES);
  const newestFirst = [...stored.keys()].sort().reverse();
  for (const id of [...newestFirst.filter((each) => own.includes(each)), ...newestFirst]) {
    const save = readSave(id, stored.get(id) as Fields);
    if (save && belongsIn(cabinet, save)) return save;
  }
  return undefined;
}

function belongsIn(cabinet: Cabinet, { game, rules, options }: Save): boolean {
  const { games, options: hosts, hostsRun } = cabinet.actor.getSnapshot().context;
  if (!games.includes(game) || cabinet.game(game).rules !== rules) return false;
  const startsAs = (other: Partial<GameOptions>): boolean =>
    tableName(game, other, false) === tableName(game, options, false) && (other.seed ?? options.seed) === options.seed;
  return startsAs({ ...hosts, seed: cabinet.host().seed }) || (!!hostsRun && startsAs(hostsRun.options));
}

/** A damaged one is skipped, and left where it is. */
function readSave(id: string, { game, rules, options, slowed, buttons }: Fields): Save | undefined {
  if (typeof buttons !== 'string' || !/^[A-`\d]*$/.test(buttons)) return undefined;
  const letters = buttons.replace(/(\D\D)(\d\d?)/g, (_, pair: string, times: string) => pair.repeat(Number(times)));
  if (letters.length > MOST_FRAMES || /\d/.test(letters)) return undefined;
  try {
    return {
      id,
      game: game as string,
      rules: rules as number,
      options: checkOptions(record('options', options as object, OPTION_NAMES)),
      slowed: slowed === true,
      buttons: new TextEncoder().encode(letters).map((letter) => letter - NO_BUTTONS),
    };
  } catch {
    return undefined;
  }
}
