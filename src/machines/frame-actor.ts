import {
  type Actor,
  type AnyStateMachine,
  createActor,
  type EmittedFrom,
  type EventFromLogic,
  type InputFrom,
  type InspectionEvent,
  type SnapshotFrom,
} from 'xstate';
import { FrameClock } from './frame-clock.ts';

export type Inspector = (event: InspectionEvent) => void;

interface FrameActorOptions<M extends AnyStateMachine> {
  readonly input: InputFrom<M>;
  readonly inspect?: Inspector | undefined;
  /** Hears each new state, before its orders are carried out. */
  read(snapshot: SnapshotFrom<M>): void;
  /** Carries out what the machine emits. */
  obey(order: EmittedFrom<M>): void;
}

/**
 * Runs a machine on frames. Its orders wait until it has come to rest, so that they see its new state, and so that
 * what a game's own code throws reaches the caller. XState would report it later, to nobody.
 */
export class FrameActor<M extends AnyStateMachine> {
  readonly #clock = new FrameClock();
  readonly #actor: Actor<AnyStateMachine>;
  readonly #orders: EmittedFrom<M>[] = [];
  readonly #obey: (order: EmittedFrom<M>) => void;
  #obeying = false;

  constructor(machine: M, { input, inspect, read, obey }: FrameActorOptions<M>) {
    this.#obey = obey;
    this.#actor = createActor<AnyStateMachine>(machine, { id: machine.id, input, inspect, clock: this.#clock });
    this.#actor.on('*', (order) => this.#orders.push(order));
    this.#actor.subscribe({ next: (snapshot) => read(snapshot as SnapshotFrom<M>), error: () => {} });
  }

  start(): void {
    this.#actor.start();
    this.#settle();
  }

  send(event: EventFromLogic<M>): void {
    if (this.#actor.getSnapshot().status !== 'active') return;
    this.#actor.send(event);
    this.#settle();
  }

  beginFrame(): void {
    this.#clock.beginFrame();
  }

  endFrame(): void {
    this.#clock.endFrame();
    this.#settle();
  }

  #settle(): void {
    const { status, error } = this.#actor.getSnapshot();
    if (status === 'error') throw error;
    if (this.#obeying) return;
    this.#obeying = true;
    try {
      for (let order = this.#orders.shift(); order; order = this.#orders.shift()) this.#obey(order);
    } finally {
      this.#obeying = false;
    }
  }
}
