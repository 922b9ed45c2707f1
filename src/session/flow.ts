import type { Pace, Turn } from '../core/pace.ts';
import type { Banner, Hud, Phase } from '../core/view.ts';
import { FrameActor, type Inspector } from '../machines/frame-actor.ts';
import { type GameSnapshot, gameMachine, type Order, phaseOf, seatUp } from '../machines/game-machine.ts';
import type { GameOptions } from './options.ts';

/** A running game machine, with its state read out as plain fields that cost nothing to ask for on every frame. */
export class Flow {
  phase!: Phase;
  hud!: Hud;
  banner!: Banner | null;
  turn!: Turn;
  /** Whether the field stands still for a handover. */
  holding!: boolean;
  readonly actor: FrameActor<typeof gameMachine>;

  constructor(pace: Pace, options: GameOptions, obey: (order: Order) => void, inspect?: Inspector) {
    const read = (snapshot: GameSnapshot): void => this.#read(snapshot);
    this.actor = new FrameActor(gameMachine, { input: { ...options, pace }, inspect, read, obey });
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
