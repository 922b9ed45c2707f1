import { type Game, isGame } from '../core/game.ts';
import type { GameOptions } from '../core/options.ts';
import { invalid, list, record } from '../core/validate.ts';
import { checksum } from './checksum.ts';
import { BUILT_IN } from './create.ts';
import { Playback, watched } from './playback.ts';
import { decodeRun, gameOf, RunError } from './run.ts';
import type { Outcome, Session } from './session.ts';
import { startSession } from './start.ts';

const MOST_GAMES = 1000;

export interface VerifyOptions {
  /** Games of your own, besides the built-in ones. */
  readonly games?: readonly Game[] | undefined;
  /** A longer run is refused before any of it is played. @default twelve hours' worth */
  readonly maxFrames?: number | undefined;
}

export interface VerifiedRun extends Outcome {
  readonly game: string;
  readonly options: GameOptions;
  /** How many the game lasted. */
  readonly frames: number;
  /** 64 hexadecimal digits that stand for what happened. Runs that play out the same have the same. */
  readonly fingerprint: string;
}

/**
 * Plays a run to its end, and says how it went. It keeps its thread busy meanwhile, so a server calls it in a worker.
 * @throws RunError if the run is damaged, unfinished, too long or for an unknown game.
 *
 * @example
 * const { score, fingerprint } = await verifyRun(run, { maxFrames: 30 * 60 * 60 });
 */
export async function verifyRun(run: string, given: VerifyOptions = {}): Promise<VerifiedRun> {
  const { games = [], maxFrames } = record('the options', given, ['games', 'maxFrames']);
  for (const game of list('games', MOST_GAMES, games)) {
    if (!isGame(game)) throw invalid('each of games', 'a game from defineGame', game);
  }
  const decoded = await decodeRun(run, { maxFrames });
  const { options, buttons } = decoded;
  const session = startSession(gameOf(decoded, [...Object.values(BUILT_IN), ...games]), options);

  const moments = [checksum(decoded.game)];
  const noting = watched(session, (before) => {
    if (standing(before) !== standing(session)) moments.push(momentOf(session));
  });
  new Playback(() => noting, buttons).goTo(buttons.length);
  if (session.phase !== 'gameOver')
    throw new RunError('unfinished', 'This run is unfinished: it stops before game over.');

  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(moments.join()));
  const fingerprint = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return { game: decoded.game, options, ...session.outcome(), frames: session.frame, fingerprint };
}

/** All of the hud but its clock, so that a time limit that is never reached changes no fingerprint. */
function standing({ phase, hud }: Pick<Session, 'phase' | 'hud'>): string {
  return [phase, hud.player, hud.lives, hud.wave, ...hud.scores].join();
}

/** The field as a point is scored, a life is lost or a wave ends. Servers store fingerprints, so this is frozen. */
function momentOf(session: Session): number {
  const field = session.flyers().map(({ kind, x, y }) => `${kind} ${x} ${y}`);
  return checksum([session.frame, standing(session), ...field].join());
}
