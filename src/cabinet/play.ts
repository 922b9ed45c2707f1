import type { Buttons } from '../core/buttons.ts';
import type { Picture } from '../core/picture.ts';
import type { View } from '../core/view.ts';
import type { GameStatus } from '../machines/cabinet-chart/context.ts';
import { type Cue, type Session, viewOf } from '../session/session.ts';

/** What the host may have of the session on screen: what a player sees, and what `<Flyers>` needs to draw it. */
export interface ShownSession extends View, Pick<Session, 'game' | 'picture'> {}

/** The session on screen, and whoever holds its buttons: a Driver in the demo, the visitor in a match, or a run in a replay. */
export interface Play {
  readonly session: Session;
  readonly view: ShownSession;
  /** It is a new object only when something in it has changed. */
  readonly status: GameStatus;
  /** Whether the cabinet is to move on. */
  readonly over: boolean;
  /** The sounds of the last tick, if it took several steps. */
  readonly cues?: readonly Cue[];
  /** Lets a sixtieth of a second pass. */
  tick(readButtons: () => Buttons, slow: boolean): void;
}

/** `add` may put more in each picture. */
export function show(play: Pick<Play, 'session'>, add?: (picture: Picture) => void): ShownSession {
  return Object.assign(viewOf(play), {
    game: play.session.game,
    picture(own?: Picture): Picture {
      const picture = play.session.picture(own);
      add?.(picture);
      return picture;
    },
  });
}
