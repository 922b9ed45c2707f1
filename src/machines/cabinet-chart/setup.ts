import { type AnyActorLogic, assign, emit, fromCallback, fromPromise, raise, sendTo, setup, stopChild } from 'xstate';
import { isForTwo } from '../../core/view.ts';
import { gameMachine } from '../game-machine.ts';
import { eraseLetter, FIRST_INITIALS, LAST_SLOT, moveSlot, rollLetter, typeLetter } from '../initials.ts';
import { interactionMachine } from '../interaction-machine.ts';
import { cutName, tidyName, UNSIGNED } from '../name.ts';
import { rendererMachine } from '../renderer-machine.ts';
import { scoreboardMachine } from '../scoreboard-machine.ts';
import {
  type CabinetContext,
  DEMO_OPTIONS,
  firstStatus,
  type GameStatus,
  type GivenRun,
  matchOptions,
  type RunSource,
  type RunSummary,
  SPEEDS,
  type StartOptions,
} from './context.ts';
import type { CabinetEvent, CabinetOrder, ChildEvent } from './events.ts';

const SECOND = 1000;

/** What the overlay can show. Each is the tag of one state, or of one in attract mode and one in pause. */
// biome-ignore format: attract mode, menus, a game, runs
export const SCREENS = [
  'demo', 'scoreTable', 'howToPlay', 'highScores',
  'menu', 'board', 'settings', 'controls',
  'game', 'pause', 'gameOver', 'playAgain', 'initials', 'name',
  'opening', 'replay', 'share',
] as const;
export type Screen = (typeof SCREENS)[number];

const typed = setup({
  types: {
    context: {} as CabinetContext,
    input: {} as { games?: number; given?: GivenRun | undefined } | undefined,
    events: {} as CabinetEvent | ChildEvent,
    emitted: {} as CabinetOrder,
    children: {} as {
      load: 'loadGames';
      recheck: 'loadGames';
      game: 'game';
      scoreboard: 'scoreboard';
      renderer: 'renderer';
      interaction: 'interaction';
      settings: 'settings';
      findSave: 'findSave';
      open: 'openRun';
      catchUp: 'catchUp';
      seek: 'seek';
      link: 'makeLink';
    },
    // `stepping`: the session on screen moves. `asleep`: no frame needs to pass at all. `seeking`: it is on its
    // way to another frame.
    tags: {} as Screen | 'signing' | 'stepping' | 'asleep' | 'seeking',
  },
  actors: {
    /** Resolves to the games' ids. */
    loadGames: fromPromise<readonly string[]>(async () => ['game-1']),
    game: gameMachine,
    scoreboard: scoreboardMachine,
    renderer: rendererMachine,
    interaction: interactionMachine,
    /** Nothing in the flow depends on the settings, so the chart only owns their actor. */
    settings: fromCallback(() => {}) as AnyActorLogic,
    findSave: fromPromise<boolean>(async () => false),
    /** Resolves to nothing if the run has gone meanwhile. */
    openRun: fromPromise<RunSummary | undefined, RunSource>(async () => undefined),
    /** Plays a saved game's buttons again, up to where it was left. */
    catchUp: fromPromise<GameStatus | undefined>(async () => undefined),
    seek: fromPromise<GameStatus | undefined, number>(async () => undefined),
    makeLink: fromPromise<string>(async () => ''),
  },
});

/** The order goes out before the new actor starts, so that its session hears the actor's first orders. */
function replaceGame(
  order: 'startDemo' | 'startGame' | 'continueGame',
  optionsOf: (context: CabinetContext) => StartOptions & { readonly seed?: number },
): ReturnType<typeof typed.enqueueActions> {
  return typed.enqueueActions(({ context, enqueue }) => {
    const { seed: _, ...options } = optionsOf(context);
    enqueue.stopChild('game');
    enqueue.assign({ status: firstStatus(options) });
    enqueue.emit({ type: order });
    enqueue.spawnChild('game', { id: 'game', input: { game: context.games[context.game], ...options } });
  });
}

function sameGames({ games }: CabinetContext, loaded: readonly string[]): boolean {
  return games.join() === loaded.join();
}

/** What an invoked actor has resolved to. */
function outputOf<Output>(event: object): Output | undefined {
  return (event as { output?: Output }).output;
}

function errorIn(event: CabinetEvent | ChildEvent): Error {
  const thrown = 'error' in event && event.error;
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

function signature({ signers: [player = 1], signing, initials, names }: CabinetContext): {
  player: number;
  initials: string;
} {
  const name = tidyName(names[player - 1] ?? '') || UNSIGNED;
  return { player, initials: signing.by === 'name' ? name : initials.letters.join('') };
}

/** The delays, guards and actions of the cabinet machine. */
export const cabinet = typed.extend({
  delays: {
    demo: 35 * SECOND,
    // The high scores after a game also offer to watch it and to share it.
    page: ({ context }) => (context.status.milestone ? 20 : 5) * SECOND,
    unattended: 120 * SECOND,
    handsOff: 1.5 * SECOND,
    gameOver: 8 * SECOND,
    signing: ({ context }) => (context.signing.by === 'name' ? 60 : 15) * SECOND,
  },
  guards: {
    hasGames: ({ context }) => context.games.length > 0,
    otherGames: ({ context }, loaded: readonly string[] | undefined) => !!loaded && !sameGames(context, loaded),
    gameWasLeft: ({ context }, loaded: readonly string[] = []) =>
      sameGames(context, loaded) && !!context.status.milestone && context.status.phase !== 'gameOver',
    calm: ({ context }) => context.calm || context.held,
    lively: ({ context }) => !context.calm && !context.held,
    twoHavePlayed: ({ context }) => isForTwo(context.status.hud),
    someoneToSign: ({ context }) => context.signers.length > 0,
    nameToSign: ({ context }) => context.signers.length > 0 && context.signing.by === 'name',
    nobodyAsked: ({ context }) => !context.signing.by,
    movesOn: ({ context }) => !!context.signing.by,
    leftToHost: ({ context }) => !context.signing.by && !!context.signing.ownScreen,
    anotherToSign: ({ context }) => context.signers.length > 1,
    onLastLetter: ({ context }) => context.initials.slot === LAST_SLOT,
    opens: ({ event }, screen: Screen) => event.type === 'open' && event.screen === screen,
    runGiven: ({ context }) => !!context.given,
    runGone: ({ event }) => !outputOf(event),
    from: ({ context }, source: RunSource) => context.source === source,
    fromTable: ({ context }) => typeof context.source === 'number',
    calmReplay: ({ context }) => context.calm && context.source === 'replay',
    hasSave: ({ context }) => context.saved,
    justPlayed: ({ context }) => !!context.status.milestone,
    atEnd: ({ context }) => (context.status.position ?? 0) >= (context.run?.frames ?? 1),
  },
  actions: {
    noteOptions: assign(({ context, event }) => {
      const { options = context.options, signing = context.signing } = event.type === 'configure' ? event : {};
      return { options, signing };
    }),
    noteGames: assign(({ context }, games: readonly string[] = context.games) => ({
      games,
      game: 0,
      hostsRun: undefined,
    })),
    startRecheck: typed.spawnChild('loadGames', { id: 'recheck' }),
    stopRecheck: stopChild('recheck'),
    // A RangeError says what is wrong with the game. Anything else is a browser's wording, with a URL in it.
    noteLoadError: assign(({ event }) => {
      const error = errorIn(event);
      return { failure: error instanceof RangeError ? error.message : undefined };
    }),
    noteCrash: assign({ failure: ({ event }) => errorIn(event).message, status: firstStatus(DEMO_OPTIONS) }),
    stopGame: stopChild('game'),
    reportError: emit(({ event }) => ({ type: 'reportError' as const, error: errorIn(event) })),

    choose: assign(({ context, event }) => {
      const { game = context.game, players } = event.type === 'start' ? event : {};
      const challenge = context.given === 'challenge' ? context.hostsRun : undefined;
      return { game, players, race: !players || players === challenge?.options.players ? challenge : undefined };
    }),
    nextGame: assign({ game: ({ context }) => (context.game + 1) % context.games.length }),
    startDemo: replaceGame('startDemo', () => DEMO_OPTIONS),
    startGame: replaceGame('startGame', matchOptions),
    reach: sendTo('renderer', { type: 'reach' }),
    noteStatus: typed.enqueueActions(({ context, event, enqueue }) => {
      const status = 'status' in event ? event.status : outputOf<GameStatus>(event);
      if (!status) return;
      const { hud, milestone } = status;
      enqueue.assign({ status });
      if (milestone && hud.scores.join() !== context.status.hud.scores.join())
        enqueue.emit({ type: 'reportScore', hud });
    }),
    reportResult: emit({ type: 'reportResult' }),

    setCalm: assign((_, calm: boolean) => ({ calm })),
    setHeld: assign((_, held: boolean) => ({ held })),
    stir: raise({ type: 'stir' }),
    moveFocus: emit((_, by: number) => ({ type: 'moveFocus' as const, by })),
    adjust: emit((_, by: number) => ({ type: 'adjust' as const, by })),
    noteOpened: assign(({ context }, opened: Screen | undefined) => ({ opened, table: opened ? 0 : context.table })),
    turnTable: assign(({ context, event }) => {
      // Each game has a table for each of the two speeds.
      const tables = 2 * context.games.length;
      return { table: (context.table + (('by' in event && event.by) || 0) + tables) % tables };
    }),
    activate: emit({ type: 'activate' }),

    noteSigners: assign(({ context: { signing }, event }) => {
      const placed = (event.type === 'sessionEnded' && signing.by && event.signers) || [];
      return { signers: placed.filter((player) => player > 1 || !signing.playerName) };
    }),
    signForPlayer: typed.enqueueActions(({ context: { signing }, enqueue }) => {
      if (!signing.playerName) return;
      enqueue.sendTo('scoreboard', { type: 'draft', player: 1, initials: signing.playerName });
      enqueue.sendTo('scoreboard', { type: 'sign', player: 1 });
    }),
    editName: assign(({ context, event }) => ({
      names: context.names.with(
        signature(context).player - 1,
        cutName((event.type === 'typeName' && event.name) || ''),
      ),
    })),
    nextSigner: assign({ signers: ({ context }) => context.signers.slice(1) }),
    offerInitials: assign({
      initials: ({ context }) => ({
        ...FIRST_INITIALS,
        letters: context.signatures[signature(context).player - 1] as string[],
      }),
    }),
    editInitials: assign({
      initials({ context: { initials }, event }) {
        // Unless told otherwise, `xstate/graph` tries each event with nothing but its type.
        if (event.type === 'typeLetter') return typeLetter(initials, event.letter ?? '');
        if (event.type === 'rollLetter') return rollLetter(initials, event.by ?? 0, event.slot);
        if (event.type === 'moveSlot') return moveSlot(initials, event.by ?? 0);
        return event.type === 'press.undo' ? eraseLetter(initials) : initials;
      },
    }),
    keepInitials: sendTo('scoreboard', ({ context }) => ({ type: 'draft', ...signature(context) })),
    sign: typed.enqueueActions(({ context, enqueue }) => {
      const { player } = signature(context);
      enqueue.assign({ signatures: context.signatures.with(player - 1, context.initials.letters) });
      enqueue.sendTo('scoreboard', { type: 'sign', player });
      enqueue.emit({ type: 'sign', ...signature(context) });
    }),
    signTheRest: sendTo('scoreboard', { type: 'sign' }),

    noteGiven: assign(({ event }) => ({ given: event.type === 'load' ? event.given : undefined, hostsRun: undefined })),
    noteSource: assign({
      source({ context, event }) {
        if (event.type === 'watch') return event.source ?? 'replay';
        return event.type === 'continue' ? 'save' : (context.given ?? 'replay');
      },
    }),
    noteRun: assign(({ context, event }) => {
      const run = outputOf<RunSummary>(event) as RunSummary;
      const hostsRun = context.source === context.given ? run : context.hostsRun;
      return { run, hostsRun, game: Math.max(context.games.indexOf(run.game), 0), speed: 1 };
    }),
    startReplay: typed.enqueueActions(({ context, enqueue }) => {
      enqueue.stopChild('game');
      enqueue.assign({ status: firstStatus(context.run?.options ?? DEMO_OPTIONS) });
      enqueue.emit({ type: 'startReplay' });
    }),
    notePosition: assign(({ context: { status, run }, event }) => {
      const frame = (event.type === 'seek' && Math.round(event.frame)) || 0;
      return { status: { ...status, position: Math.min(Math.max(frame, 0), run?.frames ?? 0) } };
    }),
    skip: raise(({ context }, seconds: number) => ({
      type: 'seek' as const,
      frame: (context.status.position ?? 0) + 60 * seconds,
    })),
    changeSpeed: assign(({ context: { speed }, event }) => {
      const by = 'by' in event ? event.by : undefined;
      return { speed: SPEEDS[SPEEDS.indexOf(speed) + (by ?? 1)] ?? (by ? speed : (SPEEDS[0] as number)) };
    }),
    chooseRace: assign({ race: ({ context }) => context.run }),
    noteLink: assign({ link: ({ event }) => outputOf<string>(event) ?? null }),
    forgetLink: assign({ link: undefined }),

    noteSave: assign({ saved: ({ event }) => !!outputOf(event) }),
    // A saved game that started as the host's run did was a race against it.
    chooseSave: assign(({ context: { run, hostsRun } }) => ({
      players: run?.options.players,
      race: JSON.stringify(run?.options) === JSON.stringify(hostsRun?.options) ? hostsRun : undefined,
    })),
    continueGame: replaceGame('continueGame', ({ run }) => run?.options ?? DEMO_OPTIONS),
    saveGame: () => {},
    dropSave: () => {},
  },
});

export const start = { target: '#inGame', actions: 'choose' } as const;

/** A menu's way to one of its pages. */
export function opens<S extends Screen>(screen: S) {
  return {
    guard: { type: 'opens', params: screen },
    target: screen,
    actions: { type: 'noteOpened', params: screen },
  } as const;
}

export const openRun = { target: '#opening', actions: 'noteSource' } as const;

export const forgetOpened = { type: 'noteOpened', params: undefined } as const;

/** On the settings page, left and right change the value and leave the cursor. */
export const adjusting = {
  'press.left': { actions: { type: 'adjust', params: -1 } },
  'press.right': { actions: { type: 'adjust', params: 1 } },
} as const;
