import type { Driver, DriverName } from '../core/driver.ts';
import type { Game } from '../core/game.ts';
import { invalid, wholeNumber } from '../core/validate.ts';
import type { View } from '../core/view.ts';
import type { GameStatus } from '../machines/cabinet-chart/context.ts';
import { type Session, viewOf } from '../session/session.ts';
import { type Play, type ShownSession, show } from './play.ts';

/** In frames, so that even a still picture of the demo shows a game under way. */
export const HEAD_START = 3.5 * 60;
/** The demo stays on screen for this long after its explosion. */
const LINGER = 64;

/** What makes each game's ace, once it has loaded. */
const aces = new WeakMap<Game, () => Driver>();

/** An ordinary session whose buttons come from a Driver, until its first life is lost. */
export class Demo implements Play {
  readonly session: Session;
  readonly view: ShownSession;
  /** It changes only with the score, since the overlay shows nothing else of a demo. */
  status: GameStatus;
  /** It is asked on each frame, so that another Driver can take over at any time. */
  readonly #chosenDriver: () => DriverName | Driver;
  readonly #driversView: View = viewOf(this);
  #rookie: Driver | undefined;
  #ace: Driver | undefined;
  #aceRequest: Promise<unknown> | undefined;
  #lingered = 0;

  constructor(session: Session, chosenDriver: () => DriverName | Driver) {
    this.session = session;
    this.view = show(this);
    this.status = { phase: 'playing', hud: session.hud, banner: null };
    this.#chosenDriver = chosenDriver;
    for (let frame = 0; frame < HEAD_START; frame++) this.tick();
  }

  get over(): boolean {
    return this.#lingered >= LINGER;
  }

  tick(): void {
    const { session } = this;
    if (session.phase === 'gameOver') this.#lingered++;
    session.step(wholeNumber('What a Driver returns', 0, 255, this.#driver()(this.#driversView) ?? 0));
    if (session.hud.score !== this.status.hud.score) this.status = { ...this.status, hud: session.hud };
  }

  /** The rookie plays while an ace is loading, and for the rest of this demo if it fails to. */
  #driver(): Driver {
    const { game } = this.session;
    const chosen = this.#chosenDriver();
    if (typeof chosen === 'function') return chosen;
    this.#rookie ??= game.rookie();
    if (chosen === 'rookie') return this.#rookie;
    if (!game.ace) throw invalid('driver', `"rookie" or a function, since ${game.id} has no ace`, chosen);
    this.#ace ??= aces.get(game)?.();
    if (this.#ace) return this.#ace;
    this.#aceRequest ??= game.ace().then(
      (create) => aces.set(game, create),
      () => {},
    );
    return this.#rookie;
  }
}
