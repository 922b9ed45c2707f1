import { type ActorRefFrom, type AnyActorRef, createActor, fromPromise, toObserver } from 'xstate';
import type { Buttons } from '../core/buttons.ts';
import type { Game } from '../core/game.ts';
import { DEMO_OPTIONS, matchOptions, type RunSummary, type StartOptions } from '../machines/cabinet-chart/context.ts';
import {
  type ArcadePhase,
  arcadePhaseOf,
  type CabinetActor,
  cabinetMachine,
  screenOf,
} from '../machines/cabinet-machine.ts';
import { FrameClock } from '../machines/frame-clock.ts';
import { gameMachine, withPace } from '../machines/game-machine.ts';
import { interactionMachine } from '../machines/interaction-machine.ts';
import { rendererMachine } from '../machines/renderer-machine.ts';
import { type GameActor, LiveSession } from '../session/session.ts';
import { callSafely } from './call-safely.ts';
import { Demo, HEAD_START } from './demo.ts';
import type { CabinetHost } from './host.ts';
import { loadGames } from './load-games.ts';
import { Match } from './match.ts';
import type { Play } from './play.ts';
import type { Recording } from './recording.ts';
import type { Replay } from './replay.ts';
import { SAVES, Saves } from './saves.ts';
import { createScoreboard, type Scoreboard, type ScoreboardActor } from './scoreboard.ts';
import { tableName } from './scores.ts';
import { type SettingsActor, settingsLogic } from './settings-actor.ts';
import { Records } from './storage.ts';

export type RendererActor = ActorRefFrom<typeof rendererMachine>;

/** Code from the layers above, which the cabinet's machines fetch when they need it. */
export interface Fetchers {
  three(): Promise<unknown>;
  interaction(): Promise<unknown>;
  replayBar(): Promise<unknown>;
  /** Whatever is to be there before the first demo. */
  withGames?(): Promise<unknown> | undefined;
}

const fetchRuns = (): Promise<typeof import('./runs.ts')> => import('./runs.ts');

/**
 * The cabinet machine's actor, and the things that cannot be in its context: the games' code, runs' buttons, and the
 * session on screen. It decides nothing. It needs no DOM, and time passes only in `tick`.
 */
export class Cabinet {
  readonly actor: CabinetActor;
  readonly scoreboard: ScoreboardActor;
  readonly settings: SettingsActor;
  readonly renderer: RendererActor;
  readonly interaction: ActorRefFrom<typeof interactionMachine>;
  readonly host: () => CabinetHost;
  readonly records: Records;
  readonly saves: Saves;
  /** The runs that the context has summaries of. */
  readonly recordings = new WeakMap<RunSummary, Recording>();
  play: Play | undefined;

  readonly #clock = new FrameClock();
  readonly #games = new Map<string, Game>();
  readonly #admit: Scoreboard['admit'];
  #demos = 0;
  #lastPhase: ArcadePhase = 'loading';

  constructor(host: () => CabinetHost, fetch: Fetchers) {
    const records = new Records(() => (host().storage ? localStorage : undefined));
    const scoreboard = createScoreboard(records, () => host().scores);
    const machine = cabinetMachine.provide({
      actors: {
        loadGames: fromPromise(async () => (await Promise.all([this.#load(), fetch.withGames?.()]))[0]),
        interaction: interactionMachine.provide({ actors: { fetchCode: fromPromise(fetch.interaction) } }),
        game: gameMachine.provide(withPace((id) => this.game(id).pace)),
        scoreboard: scoreboard.logic,
        settings: settingsLogic(records),
        renderer: rendererMachine.provide({ actors: { fetchThree: fromPromise(fetch.three) } }),
        findSave: fromPromise(async () => records.names(SAVES).length > 0 && !!(await fetchRuns()).findSave(this)),
        openRun: fromPromise(async ({ input, signal }) => {
          const [runs] = await Promise.all([
            fetchRuns(),
            input !== 'save' && input !== 'challenge' && fetch.replayBar(),
          ]);
          return runs.openRun(this, input, signal);
        }),
        catchUp: fromPromise(async ({ signal }) => (await fetchRuns()).catchUp(this, signal)),
        seek: fromPromise(({ input, signal }) => (this.play as Replay).seek(input, signal)),
        makeLink: fromPromise(async () => (await fetchRuns()).makeLink(this)),
      },
      actions: {
        saveGame: () => this.saves.save(this.play as Match),
        dropSave: () => this.saves.drop((this.play as Match).id),
      },
    });
    const actor = createActor(machine, {
      id: 'cabinet',
      input: { games: 0, given: host().given },
      clock: this.#clock,
      inspect: (event) => callSafely(host().inspect && toObserver(host().inspect).next, event),
    });
    const { children } = actor.getSnapshot();
    this.actor = actor;
    this.scoreboard = children.scoreboard as ScoreboardActor;
    this.settings = children.settings as SettingsActor;
    this.renderer = children.renderer as RendererActor;
    this.interaction = children.interaction as Cabinet['interaction'];
    this.host = host;
    this.records = records;
    this.saves = new Saves(records, new Records(() => (host().storage ? sessionStorage : undefined)));
    this.#admit = scoreboard.admit;

    actor.on('startDemo', () => this.#attempt(() => this.#startDemo()));
    actor.on('startGame', () =>
      this.#attempt(() => this.#show(this.#startMatch(matchOptions(actor.getSnapshot().context)))),
    );
    actor.on('continueGame', () =>
      this.#attempt(() => {
        this.play = this.#startMatch(this.openRecording().run.options);
      }),
    );
    actor.on('startReplay', () => this.#show(this.openRecording().watch(() => actor.getSnapshot().context.speed)));
    actor.on('reportScore', ({ hud }) => callSafely(host().onScore, hud));
    actor.on('reportResult', () => {
      this.#reportPhase();
      callSafely(host().onGameOver, (this.play as Match).result());
    });
    actor.on('reportError', ({ error }) => callSafely(host().onError, error));
    actor.select(screenOf).subscribe((screen) => {
      if (screen && screen !== 'demo') this.wantInteraction();
      this.#showTable(true);
    });
    actor.subscribe(() => this.#showTable(false));
    this.settings.subscribe(() => this.#showTable(false));
    actor.subscribe(() => this.#reportPhase());
    actor.start();
  }

  /** Calls back whenever anything that the overlay shows may have changed, until the function that it returns is called. */
  subscribe(listener: () => void): () => void {
    const actors: AnyActorRef[] = [this.actor, this.scoreboard, this.settings];
    const subscriptions = actors.map((actor) => actor.subscribe(() => listener()));
    return () => {
      for (const subscription of subscriptions) subscription.unsubscribe();
    };
  }

  /** The visitor has reached for the game, or a screen has come that needs more than the demo does. */
  wantInteraction(): void {
    if (this.interaction.getSnapshot().can({ type: 'wanted' })) this.interaction.send({ type: 'wanted' });
  }

  /** One of the games that have loaded. */
  game(id: string): Game {
    return this.#games.get(id) as Game;
  }

  /** The run that was opened last. */
  openRecording(): Recording {
    return this.recordings.get(this.actor.getSnapshot().context.run as RunSummary) as Recording;
  }

  /** Lets one frame pass. The buttons are read only if a visitor's game takes a step in it. */
  tick(readButtons: () => Buttons): void {
    const { actor, play } = this;
    if (!play || !actor.getSnapshot().hasTag('stepping')) {
      this.#clock.beginFrame();
      this.#clock.endFrame();
      return;
    }
    const { status, over } = play;
    try {
      // A demo or a match shares the cabinet's clock, and moves it on. In a replay the chart has no delays.
      play.tick(readButtons, this.settings.getSnapshot().context.settings.slow);
    } catch (error) {
      actor.send({ type: 'crashed', error });
      return;
    }
    // A delay that ended in this frame may have brought another session.
    if (play !== this.play) return;
    if (play.over && !over) {
      const needsName = !actor.getSnapshot().context.signing.by;
      const signers = play instanceof Match ? this.#admit(this.scoreboard, play.table, play.result(), needsName) : [];
      actor.send({ type: 'sessionEnded', status: play.status, signers });
    } else if (play.status !== status) actor.send({ type: 'statusChanged', status: play.status });
  }

  /** The page is being hidden or left, and a phone may kill it with no further word. */
  save(): void {
    if (this.actor.getSnapshot().matches('inGame')) this.saves.save(this.play as Match);
  }

  /** The page is going for good, so this is the last chance for every score to reach the host's store. */
  sendScores(): void {
    this.scoreboard.send({ type: 'retry' });
    this.scoreboard.send({ type: 'sign' });
  }

  async #load(): Promise<readonly string[]> {
    const games = await loadGames(this.host().game);
    for (const game of games) this.#games.set(game.id, game);
    return games.map(({ id }) => id);
  }

  #startDemo(): void {
    // The demo's first frames pass at once, and are not to count towards the cabinet's own delays.
    this.#clock.rewind(HEAD_START);
    // With a fixed seed the demos are the same on every visit, but not the same as each other.
    const session = this.#startSession(DEMO_OPTIONS, this.#demos++);
    this.#show(new Demo(session, () => this.host().driver));
  }

  #startMatch(options: StartOptions): Match {
    const { race } = this.actor.getSnapshot().context;
    return new Match(this.#startSession(options, 0), race && this.recordings.get(race)?.race(race.score));
  }

  /** The options of a run or a save bring their own seed. */
  #startSession(options: StartOptions, seedOffset: number): LiveSession {
    const { context, children } = this.actor.getSnapshot();
    const { seed = Math.floor(Math.random() * 2 ** 32) } = this.host();
    const game = this.game(context.games[context.game] as string);
    return new LiveSession(
      game,
      { seed: (seed + seedOffset) >>> 0, ...options },
      children.game as GameActor,
      this.#clock,
    );
  }

  #show(play: Play): void {
    this.play = play;
    this.actor.send({ type: 'statusChanged', status: play.status });
  }

  /** A game's own code may throw. That stops this game, and nothing else on the page. */
  #attempt(start: () => void): void {
    try {
      start();
    } catch (error) {
      this.play = undefined;
      this.actor.send({ type: 'crashed', error });
    }
  }

  #reportPhase(): void {
    const phase = arcadePhaseOf(this.actor.getSnapshot());
    if (phase === this.#lastPhase) return;
    this.#lastPhase = phase;
    if (phase !== 'loading') callSafely(this.host().onPhaseChange, phase);
  }

  /** It is the table of the game under way or just played, or else the next game's, or one that the visitor has turned to. */
  #showTable(newScreen: boolean): void {
    const { play, scoreboard } = this;
    const snapshot = this.actor.getSnapshot();
    const screen = screenOf(snapshot);
    // A run is opened from the table that was on show.
    if (!play || !screen || screen === 'opening') return;
    const { game, options } = play.session;
    const { settings, locked } = this.settings.getSnapshot().context;
    const { slow } = settings;
    const { context } = snapshot;
    let table = tableName(game.id, context.options, slow);
    if (screen === 'board') {
      // The tables go through each game, and then through each again at the other speed.
      const { games } = context;
      const otherSpeed = context.table >= games.length && !locked;
      table = tableName(
        games[(context.game + context.table) % games.length] as string,
        context.options,
        slow !== otherSpeed,
      );
    } else if (snapshot.matches('replay')) table = tableName(game.id, options, false);
    else if (play instanceof Match && (screen === 'highScores' || !snapshot.matches('attract'))) {
      table = slow && !play.over ? tableName(game.id, options, slow) : play.table;
    }
    if (!newScreen && table === scoreboard.getSnapshot().context.table) return;
    scoreboard.send({ type: 'show', table, inFull: screen === 'highScores' || screen === 'board' });
  }
}
