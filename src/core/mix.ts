import { Body } from './body.ts';
import type { Buttons } from './buttons.ts';
import { Collider } from './collider.ts';
import type { Flyer, Kind } from './flyer.ts';
import type { Field, Game } from './game.ts';
import type { Random } from './random.ts';
import { Roster } from './roster.ts';
import type { Banner, Hud, Phase } from './view.ts';

/** What flyers tell the game machine. It decides what comes next. */
export interface Reports {
  score(points: number): void;
  /** The player gives way to this explosion. The life is lost when the explosion leaves the mix. */
  playerHit(explosion: Flyer): void;
  /** The explosion now under way takes every life that is left. */
  overrun(): void;
  waveCleared(): void;
  /** The game is won, and ends at once. */
  won(): void;
}

/** What a mix needs from outside: a session in play, or a stand-in in a test. */
export interface Surroundings {
  readonly random: Random;
  readonly report: Reports;
  readonly status: { readonly hud: Hud; readonly phase: Phase; readonly banner: Banner | null };
  nextId(): number;
  cue(name: string, x: number): void;
  burst(body: Body): void;
}

/** Far above any game that could keep up, and below the most that `mix.remove(...mix.all(Kind))` can spread. */
export const MOST_FLYERS = 100_000;

/** Everything that is live in one player's game. No object runs the game: it comes from what the flyers do. */
export class Mix {
  /** Frames that this mix has run. */
  frame = 0;
  /** The buttons held in this frame, and those of them that were up in the last. */
  held: Buttons = 0;
  pressed: Buttons = 0;
  readonly field: Field;
  readonly random: Random;
  readonly report: Reports;
  /** Where the game machine stands. */
  readonly status: Surroundings['status'];

  readonly #game: Game;
  readonly #surroundings: Surroundings;
  readonly #rosters = new Map<Kind, Roster>();
  readonly #bodies: readonly Roster<Body>[];
  readonly #cycle: readonly (Roster | Collider)[];
  #size = 0;

  constructor(game: Game, surroundings: Surroundings) {
    this.field = game.field;
    this.random = surroundings.random;
    this.report = surroundings.report;
    this.status = surroundings.status;
    this.#game = game;
    this.#surroundings = surroundings;

    const kinds = game.cycle.filter((step) => typeof step === 'function');
    for (const kind of kinds) this.#rosters.set(kind, new Roster());
    this.#bodies = kinds
      .filter((kind) => kind.prototype instanceof Body)
      .map((kind) => this.#roster(kind as Kind<Body>));
    this.#cycle = game.cycle.flatMap((step): Roster | Collider | [] => {
      if (typeof step === 'function') return step.prototype.update ? this.#roster(step) : [];
      const [first, second] = step.kinds as readonly [Kind<Body>, Kind<Body>];
      return new Collider(step, this.#roster(first), this.#roster(second));
    });
  }

  /** Runs the cycle once: each kind acts and each meeting is tried, in the order that the game lists them. */
  step(buttons: Buttons): void {
    this.frame++;
    this.pressed = buttons & ~this.held;
    this.held = buttons;
    for (const step of this.#cycle) {
      if (step instanceof Collider) step.run(this);
      else this.#update(step.flyers);
    }
  }

  add(...flyers: readonly Flyer[]): void {
    for (const flyer of flyers) {
      if (flyer.alive) continue;
      const kind = flyer.constructor as Kind;
      // The cycle skips a kind with no `update` method, so one that is a field would never be called.
      if (flyer.update && !kind.prototype.update) {
        throw new Error(`The update of ${kind.name} must be a method, not a field.`);
      }
      if (this.#size === MOST_FLYERS) throw new RangeError(`A mix can hold at most ${MOST_FLYERS} flyers.`);
      this.#roster(kind).add(flyer);
      this.#size++;
      flyer.id ||= this.#surroundings.nextId();
      flyer.born = this.frame;
      if (flyer instanceof Body) flyer.dress(this.#game.art);
      flyer.enter?.(this);
    }
  }

  remove(...flyers: readonly Flyer[]): void {
    for (const flyer of flyers) {
      if (flyer.alive) this.#size--;
      this.#roster(flyer.constructor as Kind).remove(flyer);
    }
  }

  empty(): void {
    for (const flyer of this.flyers()) this.remove(flyer);
  }

  /** The flyers of a kind, oldest first. */
  all<F extends Flyer>(kind: Kind<F>): readonly F[] {
    return this.#roster(kind).flyers;
  }

  /** The oldest flyer of a kind, if there is any. */
  one<F extends Flyer>(kind: Kind<F>): F | undefined {
    return this.#roster(kind).oldest;
  }

  /** Every flyer, seen or unseen, in the order of the cycle. */
  flyers(): Flyer[] {
    return [...this.#rosters.values()].flatMap((roster) => roster.flyers);
  }

  eachVisible(visit: (body: Body) => void): void {
    for (const roster of this.#bodies) {
      for (const body of roster.flyers) if (body.visible) visit(body);
    }
  }

  /** Frames since the flyer entered the mix: 0 on that frame itself. */
  age(flyer: Flyer): number {
    return this.frame - flyer.born;
  }

  /** Asks for a sound, from a place across the field. A sound that lasts is cued on each of its frames. */
  cue(name: string, x: number = this.field.width / 2): void {
    this.#surroundings.cue(name, x);
  }

  /** Tells the renderer that a body blew up, for looks that throw debris. It changes nothing in the game. */
  burst(body: Body): void {
    this.#surroundings.burst(body);
  }

  #update(flyers: readonly Flyer[]): void {
    // Counted first: one that enters now has its first update in the next frame.
    for (let index = 0, count = flyers.length; index < count; index++) {
      const flyer = flyers[index] as Flyer;
      if (flyer.alive) flyer.update?.(this);
    }
  }

  #roster<F extends Flyer>(kind: Kind<F>): Roster<F> {
    const roster = this.#rosters.get(kind);
    if (!roster)
      throw new Error(`${kind.name} is not in the cycle of ${this.#game.id}. List every kind of flyer there.`);
    return roster as Roster<F>;
  }
}
