import type { Buttons } from '../core/buttons.ts';
import type { Picture } from '../core/picture.ts';
import type { View } from '../core/view.ts';
import type { GameStatus } from '../machines/cabinet-chart/context.ts';
import type { Cue, Session } from '../session/session.ts';

/** The session on screen, and whoever holds its buttons: a Driver in the demo, the visitor in a match, or a run in a replay. */
export interface Play {
  readonly session: Session;
  /** What the host may see of it. */
  readonly view: View;
  /** It is a new object only when something in it has changed. */
  readonly status: GameStatus;
  /** Whether the cabinet is to move on. */
  readonly over: boolean;
  /** The sounds of the last tick, if it took several steps. */
  readonly cues?: readonly Cue[];
  /** Lets a sixtieth of a second pass. */
  tick(readButtons: () => Buttons, slow: boolean): void;
  /** Adds to the session's picture. */
  addTo?(picture: Picture): void;
}
