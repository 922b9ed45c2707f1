import { type Actor, createActor, type InspectionEvent } from 'xstate';
import type { Pace, Turn } from '../core/pace.ts';
import type { Banner, Hud, Phase } from '../core/view.ts';
import { FrameClock } from './frame-clock.ts';
import { type GameEvent, type GameSnapshot, gameMachine, type Order, phaseOf, seatUp } from './game-machine.ts';
import type { GameOptions } from './options.ts';

export type Inspector = (event: InspectionEvent) => void;

/** A running game machine, with its state read out as plain fields that cost nothing to ask for on every frame. */
export class Flow {
  phase!: Phase;
  hud!: Hud;
  banner!: Banner | null;
  turn!: Turn;
  /** Whether the field stands still for a handover. */
  holding!: boolean;

  readonly #clock = new FrameClock();
  readonly #actor: Actor<typeof gameMachine>;
  readonly #orders: Order[] = [];
  readonly #obey: (order: Order) => void;
  #obeying = false;

  constructor(pace: Pace, options: GameOptions, obey: (order: Order) => void, inspect?: Inspector) {
    this.#obey = obey;
    this.#actor = createActor(gameMachine, {
      input: { ...options, pace },
      clock: this.#clock,
      ...(inspect && { inspect }),
    });
    // Orders wait until the machine has come to rest, so that they see its new state, and so that what a game's
    // own code throws reaches whoever called `step`. XState would report it later, to nobody.
    this.#actor.on('*', (order) => this.#orders.push(order));
    this.#actor.subscribe({ next: (snapshot) => this.#read(snapshot), error: () => {} });
  }

  start(): void {
    this.#actor.start();
    this.#settle();
  }

  send(event: GameEvent): void {
    if (this.phase === 'gameOver') return;
    this.#actor.send(event);
    this.#settle();
  }

  beginFrame(): void {
    this.#clock.beginFrame();
  }

  endFrame(): void {
    if (this.#clock.endFrame()) this.#settle();
  }

  #settle(): void {
    const { status, error } = this.#actor.getSnapshot();
    if (status === 'error') throw error;
    if (this.#obeying) return;
    this.#obeying = true;
    for (let order = this.#orders.shift(); order; order = this.#orders.shift()) this.#obey(order);
    this.#obeying = false;
  }

  #read(snapshot: GameSnapshot): void {
    const { context } = snapshot;
    const { score, lives, wave } = seatUp(context);
    const player = context.up === 0 ? 1 : 2;
    const { hud } = this;
    // The same object for as long as it says the same, so that a watcher need only compare references.
    if (hud?.score !== score || hud.lives !== lives || hud.wave !== wave || hud.player !== player) {
      const scores = Object.freeze(context.seats.map((seat) => seat.score));
      this.hud = Object.freeze({ score, lives, wave, player, scores });
    }
    this.phase = phaseOf(snapshot);
    this.turn = context.turn;
    const waits = (state: 'holding' | 'banner'): boolean =>
      this.phase === 'respawning' && snapshot.matches({ inPlay: { player: { respawning: state } } });
    this.holding = waits('holding');
    if (this.holding) this.banner = context.turn.afterLastLife ? 'playerOut' : null;
    else this.banner = waits('banner') ? 'playerUp' : null;
  }
}
