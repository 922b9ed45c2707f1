// A run is a whole game as text: format.game.rules.options.length.buttons.checksum. See docs/storage.md before changing it.
import { checkId, FIRST_RULES, type Game, isGame, LAST_RULES } from '../core/game.ts';
import { checkOptions, type GameOptions, OPTION_NAMES, type SomeOptions } from '../core/options.ts';
import { either, invalid, record, wholeNumber } from '../core/validate.ts';
import { checksum } from './checksum.ts';
import { compress, expand } from './compression.ts';

const FORMAT = 1;
/** Twelve hours. */
export const MOST_FRAMES = 12 * 60 * 60 * 60;
/** Room for that many frames of buttons that do not compress at all, with line breaks. */
const LONGEST_RUN = 4_000_000;
const SEAL_LENGTH = 7;

/** All that it takes to play a game again. */
export interface Run {
  /** The game's id. */
  readonly game: string;
  /** The version of its rules. */
  readonly rules: number;
  readonly options: GameOptions;
  /** A byte for each frame. */
  readonly buttons: Uint8Array;
}

/** What `encodeRun` takes. The result that `onGameOver` is given is one. */
export interface PlayedGame {
  readonly game: string | Game;
  /** @default the game's own, or 1 */
  readonly rules?: number | undefined;
  readonly options: SomeOptions;
  readonly buttons: Uint8Array | readonly number[];
}

export type RunFault =
  'notARun' | 'cutShort' | 'altered' | 'newer' | 'otherGame' | 'otherRules' | 'tooLong' | 'unfinished';

/** Why a run was refused: in words for the visitor, and as a `reason` for a program. */
export class RunError extends RangeError {
  readonly reason: RunFault;

  constructor(reason: RunFault, message: string) {
    super(message);
    this.reason = reason;
  }
}

/**
 * Turns a game into text that is safe in a link.
 *
 * @example
 * <Arcade onGameOver={async (result) => console.log(await encodeRun(result))} />
 */
export async function encodeRun(played: PlayedGame): Promise<string> {
  const { game, rules, options, buttons } = record('What encodeRun is given', played);
  const named = isGame(game) ? game : { id: checkId(game), rules: FIRST_RULES };
  const head = [
    FORMAT,
    named.id,
    wholeNumber('rules', FIRST_RULES, LAST_RULES, rules ?? named.rules),
    Object.entries(checkOptions(record('options', options, OPTION_NAMES)))
      .map(([name, value]) => name + value)
      .join('-'),
  ];
  const data = await compress(checkButtons(buttons));
  const text = [...head, data.length, data].join('.');
  return `${text}.${sealOf(text)}`;
}

/**
 * Reads a run. Spaces and line breaks in it do not matter. It does not play it, as `verifyRun` does.
 * @throws RunError if it is cut short, altered, of a newer format or too long.
 */
export async function decodeRun(run: string, { maxFrames = MOST_FRAMES }: { maxFrames?: number } = {}): Promise<Run> {
  wholeNumber('maxFrames', 1, Number.MAX_SAFE_INTEGER, maxFrames);
  const mostFrames = Math.min(maxFrames, MOST_FRAMES);
  if (typeof run !== 'string') throw new RunError('notARun', invalid('A run', 'text from encodeRun', run).message);
  if (run.length > LONGEST_RUN) throw tooLong(mostFrames);
  // Mail and chat break long words with soft hyphens and spaces of no width.
  const text = run.replace(/[\s\u00ad\u200b]+/g, '');

  const format = /^(\d{1,4})(\.|$)/.exec(text)?.[1];
  if (!format) throw new RunError('notARun', `This is not a run. A run begins like ${FORMAT}.invaders.1.seed7`);
  if (Number(format) > FORMAT) throw newer();
  const [, game = '', rules = '', options = '', length = '', data = '', seal = ''] = text.split('.', 7);
  if (text.slice(-SEAL_LENGTH - 1) !== `.${sealOf(text.slice(0, -SEAL_LENGTH - 1))}`) {
    const short = seal.length < SEAL_LENGTH && (data === '' || data.length <= Number(length));
    const cut = short || data.length + seal.length < Number(length);
    throw cut ? new RunError('cutShort', 'This run is cut short. Copy the whole of it.') : altered();
  }

  try {
    const buttons = await expand(data, mostFrames);
    if (!buttons) throw tooLong(mostFrames);
    return {
      game: checkId(game),
      rules: wholeNumber('rules', FIRST_RULES, LAST_RULES, Number(rules)),
      options: readOptions(options),
      buttons,
    };
  } catch (error) {
    // Its checksum was made to match.
    throw error instanceof RunError ? error : altered();
  }
}

/**
 * The one of these games that a run was played on.
 * @throws RunError if there is none, or its rules have changed since.
 */
export function gameOf({ game: id, rules }: Run, games: readonly Game[]): Game {
  const namesakes = games.filter((game) => game.id === id);
  const game = namesakes.find((each) => each.rules === rules);
  if (game) return game;
  if (namesakes.length === 0) {
    const known = either([...new Set(games.map((each) => each.id))]);
    throw new RunError(
      'otherGame',
      `This run is for the game "${id}", which is unknown here. It must be for ${known}.`,
    );
  }
  const known = either(namesakes.map((each) => String(each.rules)));
  throw new RunError('otherRules', `This run was played by version ${rules} of the rules of ${id}, and not ${known}.`);
}

function altered(): RunError {
  return new RunError('altered', 'This run has been altered or damaged.');
}

function newer(): RunError {
  return new RunError('newer', 'This run is of a newer format. It needs a later release of the game.');
}

function tooLong(frames: number): RunError {
  const minutes = Number((frames / 3600).toFixed(1));
  return new RunError('tooLong', `This run is too long. The limit is ${frames} frames, or ${minutes} minutes.`);
}

function sealOf(text: string): string {
  return checksum(text).toString(36).padStart(SEAL_LENGTH, '0');
}

/** `seed7-players1-lives3-wave1`. An option that a later release adds would change the game, so it cannot be skipped. */
function readOptions(text: string): GameOptions {
  const entries = text.split('-', 100).map((option) => {
    const [, name = '', value] = /^([a-z]+)(\d+)$/i.exec(option) ?? [];
    if (!name) throw altered();
    if (!OPTION_NAMES.includes(name)) throw newer();
    return [name, Number(value)];
  });
  return checkOptions(Object.fromEntries(entries));
}

function checkButtons(buttons: PlayedGame['buttons']): Uint8Array<ArrayBuffer> {
  const isBytes = ArrayBuffer.isView(buttons) && buttons.BYTES_PER_ELEMENT === 1;
  if (!isBytes && !Array.isArray(buttons))
    throw invalid('buttons', 'a Uint8Array or a list, with one for each frame', buttons);
  if (buttons.length > MOST_FRAMES) throw tooLong(MOST_FRAMES);
  return isBytes ? new Uint8Array(buttons) : Uint8Array.from(buttons, (held) => wholeNumber('buttons', 0, 255, held));
}
