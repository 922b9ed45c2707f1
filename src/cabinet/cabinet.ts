import type { Buttons } from '../core/buttons.ts';
import type { Driver } from '../core/driver.ts';
import type { Game } from '../core/game.ts';
import type { Hud, Phase } from '../core/view.ts';
import {
  type CabinetEvent,
  type CabinetOrder,
  type CabinetSnapshot,
  cabinetMachine,
  type Screen,
  screenOf,
} from '../machines/cabinet-machine.ts';
import { FrameActor, type Inspector } from '../machines/frame-actor.ts';
import { checkOptions, type SomeOptions } from '../session/options.ts';
import { type ArcadePhase, type CabinetState, sameState } from './cabinet-state.ts';
import { Demo, type GameResult, Match, type Play } from './play.ts';
import { Scoreboard } from './scoreboard.ts';
import { type ScoreStore, tableName } from './scores.ts';
import { Preferences, type SettingName, type Settings } from './settings.ts';
import { Records } from './storage.ts';

/** What the cabinet asks of the page that it stands in, and tells it. It asks anew each time. */
export interface CabinetHost {
  options(): SomeOptions;
  storage(): Storage | undefined;
  scores(): ScoreStore | undefined;
  readonly inspect: Inspector;
  onPhaseChange(phase: ArcadePhase): void;
  onScore(hud: Hud): void;
  onGameOver(result: GameResult): void;
  onError(error: unknown): void;
}

/** The cabinet machine, joined to the sessions that it starts. It needs no DOM, and time passes only in `tick`. */
export class Cabinet {
  readonly games: readonly Game[];
  state!: CabinetState;
  play!: Play;
  /** Whether there is anything for a frame to do, and whether that includes moving the picture. */
  awake = false;
  stepping = false;

  readonly #host: CabinetHost;
  readonly #actor: FrameActor<typeof cabinetMachine>;
  readonly #preferences: Preferences;
  readonly #scoreboard: Scoreboard;
  readonly #listeners = new Set<() => void>();
  /** What the host has yet to be told. It hears nothing until the state that it may then read is whole. */
  readonly #news: (() => void)[] = [];
  #chart!: CabinetSnapshot;
  #createDriver = (game: Game): Driver => game.rookie();
  #demos = 0;
  #on = false;
  #broken = false;

  constructor(games: readonly Game[], host: CabinetHost) {
    this.games = games;
    this.#host = host;
    const records = new Records(host.storage);
    this.#preferences = new Preferences(records);
    this.#scoreboard = new Scoreboard(records, host.scores, () => this.#act(() => {}));
    this.#actor = new FrameActor(cabinetMachine, {
      input: { games: games.length },
      inspect: host.inspect,
      read: (snapshot) => {
        this.#chart = snapshot;
      },
      obey: (order) => this.#obey(order),
    });
    this.#actor.start();
    this.#refresh();
  }

  /** Whether a visitor is at the controls. */
  get running(): boolean {
    return this.state.screen === 'game';
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly send = (event: CabinetEvent): void => this.#act(() => this.#actor.send(event));

  /** The visitor can no longer see or steer a game that is under way, so it pauses. */
  readonly leave = (): void => {
    if (this.running) this.send({ type: 'away' });
  };

  /** The visitor moves a setting on to its next value. */
  readonly change = (name: SettingName): void => this.#act(() => this.#preferences.change(name));

  /** The host's own settings, and whether they are locked. */
  offer(settings: Settings, locked: boolean): void {
    this.#act(() => this.#preferences.offer(settings, locked));
  }

  /** Says who plays the demos, from this frame on. */
  hire(createDriver: (game: Game) => Driver): void {
    this.#createDriver = createDriver;
    this.#act(() => {
      if (this.play instanceof Demo) this.play.driver = createDriver(this.play.session.game);
    });
  }

  /** Lets one frame pass. The buttons are read only if a visitor's game takes a step in it. */
  tick(readButtons: () => Buttons): void {
    const chart = this.#chart;
    const { hud, phase, banner } = this.play.session;
    try {
      this.#actor.beginFrame();
      if (this.stepping) this.#step(readButtons, hud, phase);
      this.#actor.endFrame();
    } catch (error) {
      this.fail(error);
    }
    const { session } = this.play;
    // On most frames nothing that the overlay shows has changed.
    if (chart !== this.#chart || hud !== session.hud || phase !== session.phase || banner !== session.banner)
      this.#act(() => {});
  }

  /** Puts the cabinet out of order. A game's own code may throw: that stops this game, and nothing else on the page. */
  fail(error: unknown): void {
    if (this.#broken) return;
    this.#broken = true;
    this.awake = this.stepping = false;
    this.#news.push(() => this.#host.onError(error));
    this.#publish();
  }

  /** The page is done with it, at least for now. */
  close(): void {
    this.#scoreboard.signTheRest();
  }

  /** The page has wired it up, so the host may now hear from it, and act on what it hears. */
  switchOn(): void {
    this.#on = true;
    this.#publish();
  }

  #step(readButtons: () => Buttons, before: Hud, phaseBefore: Phase): void {
    const { play } = this;
    play.step(readButtons, this.state.settings.slow);
    if (!(play instanceof Match)) {
      if (play.over) this.#actor.send({ type: 'sessionEnded' });
      return;
    }
    const { hud } = play.session;
    if (hud.scores[before.player - 1] !== before.score) this.#news.push(() => this.#host.onScore(hud));
    if (play.over && phaseBefore !== 'gameOver') {
      this.#actor.send({ type: 'sessionEnded', signers: this.#scoreboard.admit(play.table, play.result()) });
    }
  }

  #obey(order: CabinetOrder): void {
    const { context } = this.#chart;
    const game = this.games[context.game] as Game;
    const { seed = Math.floor(Math.random() * 2 ** 32), ...options } = this.#host.options();
    switch (order.type) {
      case 'startDemo':
        // With a fixed seed the demos are the same on every visit, but not the same as each other.
        this.play = new Demo(game, this.#createDriver(game), (seed + this.#demos++) >>> 0, this.#host.inspect);
        break;
      case 'startGame':
        this.#scoreboard.signTheRest();
        this.play = new Match(
          game,
          checkOptions({ ...options, seed, players: context.players ?? options.players }),
          this.#host.inspect,
        );
        break;
      case 'reportResult': {
        const result = (this.play as Match).result();
        this.#refresh();
        this.#news.push(() => this.#host.onGameOver(result));
        break;
      }
      case 'sign':
        this.#scoreboard.sign(order.player, order.initials, true);
        break;
    }
  }

  #act(work: () => void): void {
    if (this.#broken) return;
    const { state, play, awake } = this;
    try {
      work();
      this.#refresh();
    } catch (error) {
      this.fail(error);
    }
    if (this.state !== state || this.play !== play || this.awake !== awake || this.#news.length > 0) this.#publish();
  }

  #publish(): void {
    for (const listener of this.#listeners) listener();
    while (this.#on && this.#news.length > 0) this.#news.shift()?.();
  }

  #refresh(): void {
    const chart = this.#chart;
    const { play } = this;
    const { hud, banner } = play;
    const { game } = play.session;
    const { settings, locked } = this.#preferences;
    const old: CabinetState | undefined = this.state;
    const screen = screenOf(chart);
    const { initials, signers } = chart.context;
    const signer = screen === 'initials' ? signers[0] : undefined;
    const kind = screen === 'highScores' || screen === 'board' ? 'board' : 'other';
    this.#scoreboard.show(this.#table(screen), screen !== old?.screen ? kind : undefined);
    if (signer && initials !== old?.initials) this.#scoreboard.sign(signer, initials.letters.join(''), false);
    this.awake = !chart.hasTag('asleep');
    this.stepping = this.awake && chart.hasTag('stepping');
    const state: CabinetState = {
      phase: this.#phase(),
      screen,
      still: chart.matches('attract') && !chart.matches({ attract: { motion: 'moving' } }),
      game,
      hud,
      banner,
      milestone: play instanceof Match ? play.milestone : undefined,
      board: this.#scoreboard.board,
      signer,
      initials,
      settings,
      locked,
    };
    if (state.phase !== old?.phase) this.#news.push(() => this.#host.onPhaseChange(state.phase));
    if (!sameState(state, old)) this.state = state;
  }

  /** The table of the game under way or just played, and otherwise the one that the next game would enter. */
  #table(screen: Screen): string {
    const { play } = this;
    const { game, options } = play.session;
    const { slow } = this.#preferences.settings;
    if (!(play instanceof Match) || (this.#chart.matches('attract') && screen !== 'highScores'))
      return tableName(game.id, this.#host.options(), slow);
    return slow && !play.over ? tableName(game.id, options, slow) : play.table;
  }

  #phase(): ArcadePhase {
    if (this.#chart.matches('attract')) return 'attract';
    return this.awake ? this.play.session.phase : 'paused';
  }
}
