import type { GameOptions } from '../../core/options.ts';
import type { Banner, Ending, Hud, Phase } from '../../core/view.ts';
import type { Initials } from '../initials.ts';

/** How a game starts, but for its seed. */
export type StartOptions = Omit<GameOptions, 'seed'>;

/** The last thing in a visitor's game that was worth saying aloud, and how things then stood. */
export interface Milestone {
  readonly type: 'started' | 'lifeLost' | 'newWave' | 'playerUp' | 'ended';
  readonly hud: Hud;
}

/** How the session on screen stood at the end of the last frame. */
export interface GameStatus {
  readonly phase: Phase;
  readonly hud: Hud;
  readonly banner: Banner | null;
  /** The points that win it. */
  readonly goal?: number | undefined;
  /** A demo has none. */
  readonly milestone?: Milestone;
  /** A player who has just lost their last life, in a game that holds no banner for that. */
  readonly playerOut?: number | undefined;
  /** Whether the player's TimeCapsule is overdue, as when rocks keep an Asteroids ship from entering. */
  readonly waiting?: boolean;
  readonly ended?: Ending | undefined;
  /** In a race, the rival's score at this frame. */
  readonly rival?: number | undefined;
  /** In a replay, the frame that is on show or is being sought. */
  readonly position?: number;
}

/** A death or a new wave, in a run. */
export interface Landmark {
  readonly type: 'death' | 'wave';
  readonly frame: number;
}

/** What the chart and the overlay know of a run. Its buttons are kept beside the chart. */
export interface RunSummary {
  readonly game: string;
  readonly options: GameOptions;
  readonly frames: number;
  /** The best score at its end. */
  readonly score: number;
  readonly landmarks: readonly Landmark[];
}

/** Which of the two props gives the host's run. */
export type GivenRun = 'replay' | 'challenge';

/** Where a run is to come from. A number is a rank in the high-score table on show. */
export type RunSource = GivenRun | 'lastGame' | 'save' | number;

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];

/** How the host wants a high score signed. */
export interface Signing {
  readonly by: 'initials' | 'name' | false;
  /** It signs for the first player, who is then not asked. */
  readonly playerName?: string | undefined;
  /** Whether the game-over screen is the host's own. */
  readonly ownScreen?: boolean;
}

export interface CabinetContext {
  /** The ids of the games that the cabinet holds. */
  readonly games: readonly string[];
  /** The index of the one on screen. */
  readonly game: number;
  /** The host's. */
  readonly options: StartOptions;
  /** How many players the visitor asked for, if they did. */
  readonly players: number | undefined;
  readonly status: GameStatus;
  /** Whether the visitor, or their system, wants attract mode to stand still. It outlasts a game. */
  readonly calm: boolean;
  /** Whether the host does. It is apart from `calm`, so that the host's `resume` cannot overrule the visitor. */
  readonly held: boolean;
  /** The players, 1 or 2, who have a high score and have yet to sign it. */
  readonly signers: readonly number[];
  readonly initials: Initials;
  /** What each player last signed with, to be offered to them again. */
  readonly signatures: readonly (readonly string[])[];
  /** What each has typed, or last signed with, where a name is asked for. */
  readonly names: readonly string[];
  readonly signing: Signing;
  /** The page that was last opened from the menu on screen, whose button has the cursor on the way back. */
  readonly opened: string | undefined;
  /** How many high-score tables the visitor has turned on from the first. */
  readonly table: number;
  /** Whether the host gives a run, and that run once it is open. */
  readonly given: GivenRun | undefined;
  readonly hostsRun: RunSummary | undefined;
  /** The last run that was asked for, and the last that was opened. */
  readonly source: RunSource;
  readonly run: RunSummary | undefined;
  /** The run that the visitor's game is a race against. */
  readonly race: RunSummary | undefined;
  /** Of a replay: one of `SPEEDS`. */
  readonly speed: number;
  /** Whether there is a saved game that could be continued here. */
  readonly saved: boolean;
  /** The link that is being shared. It is null if none could be made. */
  readonly link: string | null | undefined;
  /** What went wrong, if there is more to say than that a file did not load. */
  readonly failure: string | undefined;
}

export const DEMO_OPTIONS: StartOptions = { players: 1, lives: 1, wave: 1 };

/** How the visitor's next game starts. */
export function matchOptions({ options, players = options.players, race }: CabinetContext): StartOptions {
  return race?.options ?? { ...options, players };
}

export function firstStatus({ players, lives, wave, timeLimit }: StartOptions): GameStatus {
  const scores = Array.from({ length: players }, () => 0);
  const hud: Hud = { score: 0, lives, wave, player: 1, scores, ...(timeLimit && { secondsLeft: timeLimit }) };
  return { phase: 'respawning', hud, banner: null };
}
