import type { Actor } from 'xstate';
import { ALL_BUTTONS, type Buttons } from '../core/buttons.ts';
import type { Game } from '../core/game.ts';
import type { Mix, Surroundings } from '../core/mix.ts';
import type { GameOptions } from '../core/options.ts';
import type { Turn } from '../core/pace.ts';
import { BurstLog, Picture } from '../core/picture.ts';
import { Random } from '../core/random.ts';
import { wholeNumber } from '../core/validate.ts';
import {
  type Banner,
  describeBody,
  type Ending,
  type FlyerView,
  type Hud,
  type Phase,
  type View,
} from '../core/view.ts';
import type { FrameClock } from '../machines/frame-clock.ts';
import { endingOf, type GameEvent, type gameMachine, type Order } from '../machines/game-machine.ts';
import { PlayerField } from './player-field.ts';
import { Status } from './status.ts';

/** A sound to play, and where across the field it comes from. */
export interface Cue {
  readonly name: string;
  readonly x: number;
}

/** One game, from coin to game over. It needs no DOM, and time passes only when it is stepped. */
export interface Session extends View {
  readonly game: Game;
  readonly options: GameOptions;
  /** What ended it, once it is over. */
  readonly ended: Ending | undefined;
  /** The sounds of the last frame. */
  readonly cues: readonly Cue[];
  /** Runs one frame, a sixtieth of a second, with these buttons held. */
  step(buttons?: Buttons): void;
  /** What to draw. It is the same object each time, filled anew, unless a viewer brings one of its own. */
  picture(own?: Picture): Picture;
}

/** How a game went. */
export interface Outcome {
  /** The best score, and the wave that its player reached. */
  readonly score: number;
  readonly wave: number;
  /** Each player's score. */
  readonly scores: readonly number[];
  readonly ended: Ending;
}

export type GameActor = Actor<typeof gameMachine>;

const SILENCE: readonly Cue[] = Object.freeze([]);

/** The mix of whoever is up. It is not a member, so that a Driver, which is handed the session, cannot reach it. */
export let mixOf: (session: LiveSession) => Mix;

/** Each player's mix, joined to an actor of the game machine. */
export class LiveSession implements Session {
  readonly game: Game;
  readonly options: GameOptions;
  readonly #actor: GameActor;
  readonly #clock: FrameClock;
  readonly #status = new Status();
  readonly #fields: readonly PlayerField[];
  readonly #bursts = new BurstLog();
  #picture: Picture | undefined;
  readonly #orders: Order[] = [];
  #obeying = false;
  #frame = 0;
  #cues: Cue[] | undefined;
  #lastId = 0;
  /** A wave that is placed as a frame ends is first seen in the next. Until then, this is the hud. */
  #hudBeforeWave: Hud | undefined;

  /** It starts the actor, so as to hear its first orders, and each step is a frame on the actor's clock. */
  constructor(game: Game, options: GameOptions, actor: GameActor, clock: FrameClock) {
    this.game = game;
    this.options = options;
    this.#actor = actor;
    this.#clock = clock;
    const surroundings: Surroundings = {
      random: new Random(options.seed),
      status: this.#status,
      report: {
        score: (points) => this.#send({ type: 'scored', points: wholeNumber('points', 0, 1e9, points) }),
        playerHit: (explosion) => this.#field.playerHit(explosion),
        overrun: () => this.#send({ type: 'overrun' }),
        waveCleared: () => this.#send({ type: 'waveCleared' }),
        won: () => this.#send({ type: 'won' }),
      },
      nextId: () => ++this.#lastId,
      cue: (name, x) => {
        this.#cues ??= [];
        this.#cues.push({ name, x });
      },
      burst: (body) => this.#bursts.note(body),
    };
    this.#fields = Array.from({ length: options.players }, () => new PlayerField(game, surroundings, this.#send));
    actor.on('*', (order) => this.#orders.push(order));
    // With no listener for errors, XState would throw them a second time, as uncaught ones.
    actor.subscribe({ next: (snapshot) => this.#status.read(snapshot), error: () => {} });
    actor.start();
    this.#obeyOrders();
  }

  static {
    mixOf = (session) => session.#field.mix;
  }

  get frame(): number {
    return this.#frame;
  }

  get phase(): Phase {
    return this.#status.phase;
  }

  get hud(): Hud {
    return this.#hudBeforeWave ?? this.#status.hud;
  }

  get banner(): Banner | null {
    return this.#status.banner;
  }

  get ended(): Ending | undefined {
    return endingOf(this.#actor.getSnapshot());
  }

  /** Why the player last entered, or is about to. */
  get turn(): Turn {
    return this.#status.turn;
  }

  /** For how many frames the player's TimeCapsule has stayed shut past its delay. */
  get overdue(): number {
    return this.#field.overdue;
  }

  get cues(): readonly Cue[] {
    return this.#cues ?? SILENCE;
  }

  step(buttons: Buttons = 0): void {
    const held = wholeNumber('buttons', 0, 255, buttons) & ALL_BUTTONS;
    this.#hudBeforeWave = undefined;
    this.#clock.beginFrame();
    if (this.phase === 'gameOver') {
      if (this.game.pace.driftsOn) this.#field.mix.step(0);
      this.#cues = undefined;
    } else {
      this.#frame++;
      this.#cues = undefined;
      const { holding, timed } = this.#status;
      if (timed) this.#field.framesOnClock++;
      if (!holding) this.#field.step(held);
      if (timed) this.#reportSecond();
    }
    const before = this.#status.hud;
    this.#clock.endFrame();
    this.#obeyOrders();
    const { player, wave } = this.#status.hud;
    if (player === before.player && wave > before.wave) this.#hudBeforeWave = before;
  }

  flyers(): FlyerView[] {
    const flyers: FlyerView[] = [];
    this.#field.mix.eachVisible((body) => flyers.push(describeBody(body)));
    return flyers;
  }

  picture(own?: Picture): Picture {
    this.#picture ??= new Picture();
    return (own ?? this.#picture).take(this.#field.mix, this.#bursts);
  }

  outcome(): Outcome {
    const { seats } = this.#actor.getSnapshot().context;
    const { score, wave } = seats.reduce((best, seat) => (seat.score > best.score ? seat : best));
    return { score, wave, scores: seats.map((seat) => seat.score), ended: this.ended ?? 'lives' };
  }

  #reportSecond(): void {
    // The turn may have passed in this frame. That player's second is then reported in their next.
    if (this.#field.framesOnClock < 60 || !this.#status.timed) return;
    this.#field.framesOnClock -= 60;
    this.#send({ type: 'secondPassed' });
  }

  get #field(): PlayerField {
    return this.#fields[this.hud.player - 1] as PlayerField;
  }

  readonly #send = (event: GameEvent): void => {
    if (this.#actor.getSnapshot().status !== 'active') return;
    this.#actor.send(event);
    this.#obeyOrders();
  };

  /**
   * Orders run a game's own hooks. They are carried out here and not in the actor's listener, so that the hooks see the
   * machine's new state, and so that what they throw reaches whoever stepped.
   */
  #obeyOrders(): void {
    const { status, error } = this.#actor.getSnapshot();
    if (status === 'error') throw error;
    if (this.#obeying) return;
    this.#obeying = true;
    try {
      for (let order = this.#orders.shift(); order; order = this.#orders.shift()) {
        this.#field.obey(order, this.#status.turn);
      }
    } finally {
      this.#obeying = false;
    }
  }
}

/** Whichever session something holds, with no way to change it. */
export function viewOf(holder: { readonly session: View }): View {
  return {
    get frame() {
      return holder.session.frame;
    },
    get phase() {
      return holder.session.phase;
    },
    get hud() {
      return holder.session.hud;
    },
    get banner() {
      return holder.session.banner;
    },
    flyers: () => holder.session.flyers(),
  };
}
