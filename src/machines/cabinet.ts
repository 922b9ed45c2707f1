import type { Buttons } from '../core/buttons.ts';
import type { Game } from '../core/game.ts';
import type { Banner, Hud, Phase } from '../core/view.ts';
import { type CabinetEvent, type CabinetOrder, type CabinetSnapshot, cabinetMachine } from './cabinet-machine.ts';
import { FrameActor } from './frame-actor.ts';
import { checkOptions, type SomeOptions } from './options.ts';
import { Demo, type GameResult, Match, type Play } from './play.ts';

/** What the cabinet is doing. In a visitor's game it is that game's phase. */
export type ArcadePhase = 'loading' | 'attract' | 'paused' | Phase;

/** What the cabinet asks of the page that it stands in, and tells it. */
export interface CabinetHost {
  /** Asked for at the start of each game. */
  options(): SomeOptions;
  onPhaseChange(phase: ArcadePhase): void;
  onScore(hud: Hud): void;
  onGameOver(result: GameResult): void;
  onError(error: unknown): void;
}

/** All that the overlay shows. It is a new object only when something in it has changed. */
export interface CabinetState {
  readonly phase: ArcadePhase;
  readonly chart: CabinetSnapshot;
  readonly game: Game;
  readonly hud: Hud;
  readonly banner: Banner | null;
  readonly highScore: number;
}

/** The cabinet machine, joined to the sessions that it starts. It needs no DOM, and time passes only in `tick`. */
export class Cabinet {
  readonly games: readonly Game[];
  state!: CabinetState;
  play!: Play;

  readonly #host: CabinetHost;
  readonly #actor: FrameActor<typeof cabinetMachine>;
  readonly #listeners = new Set<() => void>();
  readonly #highScores = new Map<string, number>();
  /** What the host has yet to be told. It hears nothing until the state that it may then read is whole. */
  readonly #news: (() => void)[] = [];
  #chart!: CabinetSnapshot;
  #demos = 0;
  #broken = false;

  constructor(games: readonly Game[], host: CabinetHost) {
    this.games = games;
    this.#host = host;
    this.#actor = new FrameActor(cabinetMachine, {
      input: { games: games.length },
      read: (snapshot) => {
        this.#chart = snapshot;
      },
      obey: (order) => this.#obey(order),
    });
    this.#actor.start();
    this.#refresh();
  }

  /** Whether there is anything for a frame to do. */
  get awake(): boolean {
    return !this.#broken && (this.#chart.hasTag('moving') || this.#chart.hasTag('timed'));
  }

  /** Whether a visitor is at the controls. */
  get running(): boolean {
    return this.#chart.matches({ inGame: 'running' });
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  send(event: CabinetEvent): void {
    this.#guard(() => this.#actor.send(event));
  }

  /** Lets one frame pass. */
  tick(buttons: Buttons): void {
    this.#guard(() => {
      this.#actor.beginFrame();
      if (this.#chart.hasTag('moving')) this.#step(buttons);
      this.#actor.endFrame();
    });
  }

  /** Puts the cabinet out of order. */
  fail(error: unknown): void {
    this.#guard(() => {
      throw error;
    });
  }

  /** Tells the host whatever it has yet to hear. */
  flush(): void {
    for (let tell = this.#news.shift(); tell; tell = this.#news.shift()) tell();
  }

  #step(buttons: Buttons): void {
    const { session } = this.play;
    const before = session.hud;
    this.play.step(buttons);
    const { hud } = session;
    if (this.play instanceof Match && hud.scores[before.player - 1] !== before.score) {
      this.#news.push(() => this.#host.onScore(hud));
    }
    if (this.play.over && !this.#chart.matches('gameOver')) this.#actor.send({ type: 'sessionEnded' });
  }

  #obey(order: CabinetOrder): void {
    const { context } = this.#chart;
    const game = this.games[context.game] as Game;
    const { seed = Math.floor(Math.random() * 2 ** 32), ...options } = this.#host.options();
    switch (order.type) {
      case 'startDemo':
        // With a fixed seed the demos are the same on every visit, but not the same as each other.
        this.play = new Demo(game, game.rookie(), (seed + this.#demos++) >>> 0);
        break;
      case 'startGame':
        this.play = new Match(game, checkOptions({ ...options, seed, players: context.players ?? options.players }));
        break;
      case 'reportResult': {
        const result = (this.play as Match).result();
        this.#highScores.set(game.id, Math.max(result.score, this.#highScores.get(game.id) ?? 0));
        this.#refresh();
        this.#news.push(() => this.#host.onGameOver(result));
        break;
      }
    }
  }

  /** A game's own code may throw. That stops this cabinet, and nothing else on the page. */
  #guard(work: () => void): void {
    if (this.#broken) return;
    const { state, play } = this;
    try {
      work();
      this.#refresh();
    } catch (error) {
      this.#broken = true;
      this.#news.push(() => this.#host.onError(error));
    }
    if (this.state !== state || this.play !== play || this.#broken) for (const listener of this.#listeners) listener();
    this.flush();
  }

  #refresh(): void {
    const chart = this.#chart;
    const { game, hud, banner } = this.play.session;
    const old: CabinetState | undefined = this.state;
    const phase = this.#phase();
    if (old?.phase === phase && old.chart === chart && old.hud === hud && old.banner === banner) return;
    if (old?.phase !== phase) this.#news.push(() => this.#host.onPhaseChange(phase));
    this.state = { phase, chart, game, hud, banner, highScore: this.#highScores.get(game.id) ?? 0 };
  }

  #phase(): ArcadePhase {
    if (this.play instanceof Demo) return 'attract';
    return this.#chart.hasTag('moving') ? this.play.session.phase : 'paused';
  }
}
