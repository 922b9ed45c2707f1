import { Flyer } from '../core/flyer.ts';
import type { Game } from '../core/game.ts';
import { Mix, MOST_FLYERS, type Surroundings } from '../core/mix.ts';
import type { Turn } from '../core/pace.ts';
import { TimeCapsule } from '../core/time-capsule.ts';
import { invalid, list } from '../core/validate.ts';
import type { GameEvent, Order } from '../machines/game-machine.ts';

/** A TimeCapsule must hold a flyer. The one between waves only keeps time, so it holds this, which leaves at once. */
class NextWave extends Flyer {
  override enter(mix: Mix): void {
    mix.remove(this);
  }
}

/** One player's mix. It carries out the game machine's orders there. */
export class PlayerField {
  readonly mix: Mix;
  readonly #game: Game;
  readonly #send: (event: GameEvent) => void;
  #player: Flyer | undefined;
  #playerCapsule: TimeCapsule | undefined;
  #explosion: Flyer | undefined;
  #waveCapsule: TimeCapsule | undefined;
  /** The frames of this player's time that have yet to be reported as a second. */
  framesOnClock = 0;

  constructor(game: Game, surroundings: Surroundings, send: (event: GameEvent) => void) {
    this.mix = new Mix({ ...game, cycle: [...game.cycle, NextWave] }, surroundings);
    this.#game = game;
    this.#send = send;
  }

  get overdue(): number {
    const capsule = this.#playerCapsule;
    return capsule?.alive ? Math.max(this.mix.age(capsule) - capsule.delay, 0) : 0;
  }

  step(buttons: number): void {
    this.mix.step(buttons);
    if (this.#explosion && !this.#explosion.alive) {
      this.#explosion = undefined;
      this.#send({ type: 'explosionEnded' });
    }
  }

  playerHit(explosion: Flyer): void {
    const { phase } = this.mix.status;
    if (phase !== 'playing' && phase !== 'waveCleared') return;
    this.#explosion = checkFlyer('the explosion given to playerHit', explosion);
    this.#send({ type: 'playerHit' });
  }

  obey(order: Order, turn: Turn): void {
    const { mix } = this;
    const game = this.#game;
    switch (order.type) {
      case 'resumeField':
        game.pace.resume?.(mix, turn);
        break;
      case 'buryPlayer':
        this.#player = checkFlyer('what player returns', game.player(mix));
        this.#playerCapsule = this.#capsule(this.#player, order.frames, game.pace.playerMayEnter, 'capsuleOpened');
        mix.add(this.#playerCapsule);
        break;
      case 'explodePlayer':
        if (this.#player) mix.remove(this.#player);
        if (this.#explosion) mix.add(this.#explosion);
        break;
      case 'buryWave':
        if (this.#waveCapsule) mix.remove(this.#waveCapsule);
        this.#waveCapsule = this.#capsule(new NextWave(), game.pace.betweenWaves, game.pace.waveMayEnter, 'waveDue');
        mix.add(this.#waveCapsule);
        break;
      case 'placeWave':
        if (order.fromCoin) {
          mix.empty();
          if (game.coin) this.#addAll('what coin returns', game.coin(mix));
        }
        this.#addAll('what wave returns', game.wave(mix));
        break;
      case 'awardLife':
        mix.cue('extraLife');
        break;
      case 'countDown':
        mix.cue('countdown');
        break;
    }
  }

  #addAll(name: string, flyers: readonly Flyer[]): void {
    for (const flyer of list(name, MOST_FLYERS, flyers)) this.mix.add(checkFlyer(`each of ${name}`, flyer));
  }

  #capsule(
    flyer: Flyer,
    frames: number,
    when: ((mix: Mix) => boolean) | undefined,
    type: 'capsuleOpened' | 'waveDue',
  ): TimeCapsule {
    return new TimeCapsule(flyer, frames, { when, opened: () => this.#send({ type }) });
  }
}

function checkFlyer(name: string, got: unknown): Flyer {
  if (got instanceof Flyer) return got;
  throw invalid(name, 'a flyer', got);
}
