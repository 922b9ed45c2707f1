import { ALL_BUTTONS, type Buttons } from '../core/buttons.ts';
import type { Game } from '../core/game.ts';
import type { Mix, Surroundings } from '../core/mix.ts';
import { Picture } from '../core/picture.ts';
import { Random } from '../core/random.ts';
import { wholeNumber } from '../core/validate.ts';
import { type Banner, describeBody, type FlyerView, type Hud, type Phase, type View } from '../core/view.ts';
import type { Inspector } from '../machines/frame-actor.ts';
import { Flow } from './flow.ts';
import type { GameOptions } from './options.ts';
import { PlayerField } from './player-field.ts';

/** A sound to play, and where across the field it comes from. */
export interface Cue {
  readonly name: string;
  readonly x: number;
}

/** One game, from coin to game over. It needs no DOM, and time passes only when it is stepped. */
export interface Session extends View {
  readonly game: Game;
  readonly options: GameOptions;
  /** The sounds of the last frame. */
  readonly cues: readonly Cue[];
  /** Runs one frame, a sixtieth of a second, with these buttons held. */
  step(buttons?: Buttons): void;
  /** What to draw. It is the same object each time, filled anew. */
  picture(): Picture;
}

const SILENCE: readonly Cue[] = Object.freeze([]);

/** The mix of whoever is up. It is not a member, so that a Driver, which is handed the session, cannot reach it. */
export let mixOf: (session: LiveSession) => Mix;

/** Each player's mix, joined to the game machine. */
export class LiveSession implements Session {
  readonly game: Game;
  readonly options: GameOptions;
  #frame = 0;
  #cues: Cue[] | undefined;
  #lastId = 0;
  readonly #flow: Flow;
  readonly #fields: readonly PlayerField[];
  readonly #picture: Picture;

  constructor(game: Game, options: GameOptions, inspect?: Inspector) {
    this.game = game;
    this.options = options;
    this.#picture = new Picture(game.field);
    const flow: Flow = new Flow(game.pace, options, (order) => this.#field.obey(order, flow.turn), inspect);
    const surroundings: Surroundings = {
      random: new Random(options.seed),
      status: flow,
      report: {
        score: (points) => flow.actor.send({ type: 'scored', points: wholeNumber('points', 0, 1e9, points) }),
        playerHit: (explosion) => this.#field.playerHit(explosion),
        overrun: () => flow.actor.send({ type: 'overrun' }),
        waveCleared: () => flow.actor.send({ type: 'waveCleared' }),
      },
      nextId: () => ++this.#lastId,
      cue: (name, x) => {
        this.#cues ??= [];
        this.#cues.push({ name, x });
      },
      burst: (body) => this.#picture.noteBurst(body),
    };
    this.#flow = flow;
    this.#fields = Array.from(
      { length: options.players },
      () => new PlayerField(game, surroundings, (event) => flow.actor.send(event)),
    );
    flow.actor.start();
  }

  static {
    mixOf = (session) => session.#field.mix;
  }

  get frame(): number {
    return this.#frame;
  }

  get phase(): Phase {
    return this.#flow.phase;
  }

  get hud(): Hud {
    return this.#flow.hud;
  }

  get banner(): Banner | null {
    return this.#flow.banner;
  }

  get cues(): readonly Cue[] {
    return this.#cues ?? SILENCE;
  }

  step(buttons: Buttons = 0): void {
    const held = wholeNumber('buttons', 0, 255, buttons) & ALL_BUTTONS;
    const flow = this.#flow;
    if (flow.phase === 'gameOver') {
      if (this.game.pace.driftsOn) this.#field.mix.step(0);
      this.#cues = undefined;
      return;
    }
    this.#frame++;
    this.#cues = undefined;
    flow.actor.beginFrame();
    if (!flow.holding) this.#field.step(held);
    flow.actor.endFrame();
  }

  flyers(): FlyerView[] {
    const flyers: FlyerView[] = [];
    this.#field.mix.eachVisible((body) => flyers.push(describeBody(body)));
    return flyers;
  }

  picture(): Picture {
    return this.#picture.take(this.#field.mix);
  }

  get #field(): PlayerField {
    return this.#fields[this.#flow.hud.player - 1] as PlayerField;
  }
}

/** The same session, with no way to change it. */
export function viewOf(session: View): View {
  return {
    get frame() {
      return session.frame;
    },
    get phase() {
      return session.phase;
    },
    get hud() {
      return session.hud;
    },
    get banner() {
      return session.banner;
    },
    flyers: () => session.flyers(),
  };
}
