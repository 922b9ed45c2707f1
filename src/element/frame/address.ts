// Anyone can write a link to a site's frame.html, so nothing in its address is ever shown, fetched or posted as typed.
import { CHOICES } from '../../cabinet/settings.ts';
import { checkLate } from '../../components/check-late.ts';
import type { ArcadeOptions } from '../../components/options.ts';
import { checkProps } from '../../components/shell/check-props.ts';
import { gameOf } from '../../components/shell/game-prop.ts';
import { either } from '../../core/validate.ts';
import { CATALOGUE } from '../../games/catalogue.ts';
import { readAttribute, readFlag, readNumber } from '../attributes.ts';

const RUNS = ['replay', 'challenge'];
// biome-ignore format: names, numbers, switches, runs
const ATTRIBUTES = [
  'game', 'look', 'driver', 'renderer', 'signing',
  'lives', 'wave', 'players', 'seed', 'time-limit', 'goal',
  'eager', 'autofocus', 'storage', 'lock-settings',
  ...RUNS,
];
const SETTINGS = Object.keys(CHOICES).filter((name) => name !== 'look');
const COLOURS = ['background', 'ink', 'accent-1', 'accent-2', 'accent-3', 'accent-4'];

/** All that the address may name. */
export const PARAMETERS: readonly string[] = [...ATTRIBUTES, ...SETTINGS, ...COLOURS];

export interface Address {
  readonly options: ArcadeOptions;
  /** By the name of the CSS variable. */
  readonly colours: Readonly<Record<string, string>>;
  /** Whether it names anything else. Sites that embed a page add parameters of their own, so that is no error. */
  readonly hasUnknown: boolean;
}

/** @throws RangeError that names the valid values. */
export function readAddress(search: string, hash = ''): Address {
  // A server never sees the fragment, so a run there can be longer than it would allow.
  const runs = [...new URLSearchParams(hash.slice(1))].filter(([name]) => RUNS.includes(bare(name)));
  const given = [...new URLSearchParams(search), ...runs].map(([typedName, typed]) => ({
    name: PARAMETERS.find((name) => bare(name) === bare(typedName)) ?? '',
    typed,
  }));
  const read = <T>(names: readonly string[], entry: (name: string, typed: string) => readonly [string, T]) =>
    Object.fromEntries(given.filter(({ name }) => names.includes(name)).map(({ name, typed }) => entry(name, typed)));

  const options: ArcadeOptions = {
    ...read(ATTRIBUTES, readAttribute),
    settings: read(SETTINGS, (name, typed) => [name, name === 'volume' ? readNumber(typed) : readFlag(typed, name)]),
  };
  const checked = checkProps(options, undefined, checkLate);
  // The rest of the message quotes the wrong value.
  if (checked instanceof Error) throw new RangeError(`${checked.message.split(', not ')[0]}.`);
  // The cabinet's own message would quote the run's game.
  const runsGame = gameOf({ ...options, game: undefined });
  if (/^\s*1\.[^.]*\./.test(checked.run ?? '') && (!runsGame || runsGame !== checked.game)) {
    throw new RangeError(
      `This run is for a game that is unknown here. It must be for ${checked.game ?? either(Object.keys(CATALOGUE))}.`,
    );
  }
  return {
    options,
    colours: read(COLOURS, (name, typed) => [`--arcade-${name}`, readColour(name, typed.trim())]),
    hasUnknown: given.some(({ name }) => !name),
  };
}

/** A link to this page, as it is set up now, that plays a run. */
export function linkTo(run: string): URL {
  const link = new URL(`#replay=${run}`, location.href);
  for (const name of [...link.searchParams.keys()]) if (RUNS.includes(bare(name))) link.searchParams.delete(name);
  return link;
}

/** `hold-to-fire`, `holdToFire` and `HOLD_TO_FIRE` are one name. */
function bare(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

function readColour(name: string, typed: string): string {
  // In an address, a # begins the fragment, so it may be left out.
  const colour = /^[\da-f]{3,8}$/i.test(typed) ? `#${typed}` : typed;
  // CSS would also accept anything at all that has `var()` in it.
  if (/^(#?\w+|(rgba?|hsla?|oklch)\([\d\s.,%/]+\))$/i.test(colour) && CSS.supports('color', colour)) return colour;
  throw new RangeError(`${name} must be a colour, such as ffc740 (with no #), gold or rgb(255 199 64).`);
}
