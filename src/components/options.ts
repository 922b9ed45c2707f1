import type { HostCallbacks, ShareLink } from '../cabinet/host.ts';
import type { GameLoader } from '../cabinet/load-games.ts';
import type { ScoreStore } from '../cabinet/scores.ts';
import type { Look, Settings } from '../cabinet/settings.ts';
import type { Driver, DriverName } from '../core/driver.ts';
import type { Game } from '../core/game.ts';
import type { GameName } from '../games/catalogue.ts';
import type { Keys } from '../input/check-keys.ts';
import type { Clock } from '../render/clock.ts';
import type { ImageSources } from '../render/images.ts';
import type { Labels } from './overlay/labels.ts';

/** What both `<Arcade>` and the element take. None of its types is React's, which a site with the element may not have. */
export interface ArcadeOptions extends HostCallbacks {
  /** A built-in game's name, a game from `defineGame`, or a function that imports one. Leave it out for a menu. */
  readonly game?: GameName | Game | GameLoader | undefined;
  /** Lives to start with, 1 to 99. @default 3 */
  readonly lives?: number | undefined;
  /** The first wave, 1 to 999. @default 1 */
  readonly wave?: number | undefined;
  /** How many play when a game starts from Enter, a click or `start()`: 1, or 2 taking turns. @default 1 */
  readonly players?: number | undefined;
  /** Any 32-bit unsigned integer. With none, each game draws a fresh one. */
  readonly seed?: number | undefined;

  /** Seconds of game time for each player, 1 to 3,600. */
  readonly timeLimit?: number | undefined;
  /** The points that win the game. */
  readonly goal?: number | undefined;
  /** What a high score is signed with. With `false`, nobody is asked. @default 'initials' */
  readonly signing?: 'initials' | 'name' | false | undefined;
  /** Signs the first player's high scores without asking. At most 32 characters. */
  readonly playerName?: string | null | undefined;
  /** The addresses of pictures to show in place of art, by the art's name. They change no rule. */
  readonly images?: ImageSources | undefined;

  /** A run to play back. */
  readonly replay?: string | null | undefined;
  /** A run to race: the visitor plays the same game, against its score and its ghost. */
  readonly challenge?: string | null | undefined;
  /** Adds a Share button. It is a function from a run to a link, or an address with `{run}` in it. */
  readonly share?: ShareLink | undefined;

  /** How the picture is drawn, until the visitor picks another look. @default 'classic' */
  readonly look?: Look | undefined;
  /** The other settings, until the visitor changes them. */
  readonly settings?: Partial<Omit<Settings, 'look'>> | undefined;
  /** For a competition: the visitor can change only the sound and its volume. */
  readonly lockSettings?: boolean | undefined;
  /** Who plays the demo: the `rookie`, the `ace`, which loads on demand, or a Driver of your own. @default 'rookie' */
  readonly driver?: DriverName | Driver | undefined;
  /** Other keys for some buttons, by physical position: `{ fire: ['KeyZ', 'Space'] }`. */
  readonly keys?: Keys | undefined;
  /** Other words for the overlay. */
  readonly labels?: Partial<Labels> | undefined;
  /** A high-score board of your own, such as one for the whole site. */
  readonly scores?: ScoreStore | undefined;
  /** With `false`, nothing is read from or written to localStorage. @default true */
  readonly storage?: boolean | undefined;

  /**
   * `auto` starts on a 2D canvas, and Three.js takes over where it can. `canvas` never downloads three. `none`
   * leaves the picture to `<Flyers>`.
   * @default 'auto'
   */
  readonly renderer?: 'auto' | 'canvas' | 'none' | undefined;
  /** Loads at once, without waiting to near the viewport. */
  readonly eager?: boolean | undefined;
  /** Takes the keyboard at once. It is for a page that is only the game. */
  readonly autoFocus?: boolean | undefined;
  /** Replaces the display as the source of frames, for tests and stories. */
  readonly clock?: Clock | undefined;

  /** What a screen reader calls the region. @default the game's title */
  readonly 'aria-label'?: string | undefined;
}
