import { assertEvent, assign, emit, enqueueActions, not, or, raise, type SnapshotFrom, setup, stateIn } from 'xstate';
import { DEFAULT_PACE, extraLivesOf, type Opening, openingOf, type Pace, type Turn } from '../core/pace.ts';
import { record } from '../core/validate.ts';
import type { Ending, Phase } from '../core/view.ts';
import { FRAME_MS } from './frame-clock.ts';

/** What belongs to one player. */
export interface Seat {
  readonly score: number;
  readonly lives: number;
  readonly wave: number;
  /** Under a time limit. */
  readonly secondsLeft?: number;
  /** The state of the wave region when this player last handed over. */
  readonly leftAt: 'awaited' | 'underWay' | 'waveCleared';
}

export interface GameContext {
  /** The game's id. */
  readonly game: string;
  readonly seats: readonly Seat[];
  /** The index of the seat that is up. */
  readonly up: number;
  /** Why the player last entered, or is about to. */
  readonly turn: Turn;
  /** The points that win the game, if any do. */
  readonly goal?: number;
}

export interface GameInput {
  readonly game?: string;
  readonly players?: number;
  readonly lives?: number;
  readonly wave?: number;
  readonly timeLimit?: number;
  readonly goal?: number;
}

/** What happened in the mix. */
export type GameEvent =
  | { type: 'capsuleOpened' }
  | { type: 'scored'; points: number }
  | { type: 'playerHit' }
  | { type: 'overrun' }
  | { type: 'explosionEnded' }
  | { type: 'waveCleared' }
  | { type: 'waveDue' }
  | { type: 'secondPassed' }
  | { type: 'won' };

/** What one region tells the other. */
type Signal = { type: 'turn.began' } | { type: 'turn.passed' } | { type: 'wave.ready' } | { type: 'wave.renewed' };

/** What the machine has the session do to the mix. */
export type Order =
  | { type: 'resumeField' }
  | { type: 'buryPlayer'; frames: number }
  | { type: 'explodePlayer' }
  | { type: 'buryWave' }
  | { type: 'placeWave'; fromCoin: boolean }
  | { type: 'awardLife' }
  | { type: 'countDown' };

/** So many of the last seconds are heard. */
const COUNTDOWN = 5;

export function seatUp({ seats, up }: GameContext): Seat {
  return seats[up] as Seat;
}

function changeSeat(context: GameContext, change: Partial<Seat>): Pick<GameContext, 'seats'> {
  return { seats: context.seats.with(context.up, { ...seatUp(context), ...change }) };
}

function rival({ seats, up }: GameContext): Seat | undefined {
  return seats[1 - up];
}

const typed = setup({
  types: {
    context: {} as GameContext,
    input: {} as GameInput | undefined,
    events: {} as GameEvent | Signal,
    emitted: {} as Order,
  },
});

type Args = { readonly context: GameContext };

/**
 * The parts of the machine that depend on a game's pace. One machine can serve several games if `pace` is a function
 * from the input's `game`.
 *
 * @example
 * createActor(gameMachine.provide(withPace(asteroids.pace)), { input: { players: 2 } });
 */
export function withPace(pace: Pace | ((game: string) => Pace)) {
  const paceOf = ({ context }: Args): Pace => (typeof pace === 'function' ? pace(context.game) : pace);
  const opening = (args: Args): Required<Opening> => openingOf(paceOf(args), args.context.turn);
  return {
    delays: {
      hold: (args: Args) => opening(args).hold * FRAME_MS,
      banner: (args: Args) => opening(args).banner * FRAME_MS,
      afterExplosion: (args: Args) => paceOf(args).afterExplosion * FRAME_MS,
    },
    guards: {
      noHold: (args: Args) => opening(args).hold === 0,
      noBanner: (args: Args) => opening(args).banner === 0,
      noPause: (args: Args) => paceOf(args).afterExplosion === 0,
      freshWaves: (args: Args) => paceOf(args).freshWaves,
    },
    actions: {
      addScore: typed.enqueueActions(({ context, event, enqueue }) => {
        assertEvent(event, 'scored');
        // Unless told otherwise, `xstate/graph` tries each event with nothing but its type.
        const { points = 0 } = event;
        const { score, lives } = seatUp(context);
        const earned = extraLivesOf(paceOf({ context }), score + points) - extraLivesOf(paceOf({ context }), score);
        enqueue.assign(changeSeat(context, { score: score + points, lives: lives + earned }));
        if (earned > 0) enqueue.emit({ type: 'awardLife' });
      }),
      buryPlayer: typed.emit((args) => ({ type: 'buryPlayer', frames: opening(args).capsule })),
      placeNextWave: typed.emit((args) => ({ type: 'placeWave', fromCoin: paceOf(args).freshWaves })),
    },
  };
}

/**
 * The flow of one game, from coin to game over: the same chart for every game. It hears what flyers report, and
 * emits orders.
 */
export const gameMachine = typed
  .extend(withPace(DEFAULT_PACE))
  .extend({
    guards: {
      // A fresh wave brings a new player, so it waits until the last one's turn is over.
      waveMayStart: or([
        not('freshWaves'),
        not(or([stateIn('#playerExploding'), stateIn('#holding'), stateIn('#banner')])),
      ]),
      wavesRunOn: not('freshWaves'),
      hasLives: ({ context }) => seatUp(context).lives > 0,
      rivalHasLives: ({ context }) => (rival(context)?.lives ?? 0) > 0,
      reachesGoal: ({ context, event }) =>
        event.type === 'scored' && seatUp(context).score + event.points >= (context.goal ?? Number.POSITIVE_INFINITY),
      timed: ({ context }) => seatUp(context).secondsLeft !== undefined,
      lastSecond: ({ context }) => seatUp(context).secondsLeft === 1,
      lastSecondOfTurn: ({ context }) => seatUp(context).secondsLeft === 1 && (rival(context)?.lives ?? 0) > 0,
      handedOver: ({ context }) => context.turn.cause === 'handover',
      leftUnplayed: ({ context }) => seatUp(context).leftAt === 'awaited',
      leftCleared: ({ context }) => seatUp(context).leftAt === 'waveCleared',
    },
    actions: {
      // `xstate/graph` also sends the regions' own signals, out of turn. Without the floor its search would never end.
      takeLife: assign(({ context }) => changeSeat(context, { lives: Math.max(seatUp(context).lives - 1, 0) })),
      takeEveryLife: assign(({ context }) => changeSeat(context, { lives: 0 })),
      countWave: assign(({ context }) => changeSeat(context, { wave: seatUp(context).wave + 1 })),
      countSecond: enqueueActions(({ context, enqueue }) => {
        const secondsLeft = Math.max((seatUp(context).secondsLeft ?? 0) - 1, 0);
        enqueue.assign(changeSeat(context, { secondsLeft }));
        if (secondsLeft > 0 && secondsLeft <= COUNTDOWN) enqueue.emit({ type: 'countDown' });
      }),
      noteTurn: assign(({ context }, cause: Turn['cause']) => ({
        turn: {
          cause,
          first: cause === 'handover' && rival(context)?.leftAt === 'awaited',
          afterLastLife: seatUp(context).lives === 0,
          players: context.seats.length,
        },
      })),
      swapSeats: assign(({ context }, leftAt: Seat['leftAt']) => ({
        ...changeSeat(context, { leftAt }),
        up: 1 - context.up,
      })),
      resumeField: enqueueActions(({ context, enqueue }) => {
        if (!context.turn.first) enqueue.emit({ type: 'resumeField' });
      }),
      letPlayerIn: raise({ type: 'wave.ready' }),
      explodePlayer: emit({ type: 'explodePlayer' }),
      buryWave: emit({ type: 'buryWave' }),
      placeFirstWave: emit({ type: 'placeWave', fromCoin: true }),
    },
  })
  .createMachine({
    id: 'game',
    context({ input = {} }) {
      const {
        game = '',
        players = 1,
        lives = 3,
        wave = 1,
        timeLimit,
        goal,
      } = record('the input', input, ['game', 'players', 'lives', 'wave', 'timeLimit', 'goal']);
      const seat: Seat = { score: 0, lives, wave, leftAt: 'awaited', ...(timeLimit && { secondsLeft: timeLimit }) };
      return {
        game,
        seats: Array.from({ length: players }, () => seat),
        up: 0,
        turn: { cause: 'coin', first: true, afterLastLife: false, players },
        ...(goal && { goal }),
      };
    },
    initial: 'inPlay',
    states: {
      inPlay: {
        type: 'parallel',
        on: {
          scored: [{ guard: 'reachesGoal', target: 'won', actions: 'addScore' }, { actions: 'addScore' }],
          won: 'won',
          secondPassed: [
            { guard: 'lastSecond', target: 'timeUp', actions: 'countSecond' },
            { guard: 'timed', actions: 'countSecond' },
          ],
        },
        states: {
          player: {
            initial: 'respawning',
            on: {
              'wave.renewed': {
                guard: 'freshWaves',
                target: '.respawning.buried',
                actions: { type: 'noteTurn', params: 'wave' },
              },
              secondPassed: {
                guard: 'lastSecondOfTurn',
                target: '#holding',
                actions: ['countSecond', 'takeEveryLife', { type: 'noteTurn', params: 'handover' }],
              },
            },
            states: {
              respawning: {
                initial: 'banner',
                states: {
                  holding: {
                    id: 'holding',
                    description: "The last player's field stands still before the other takes over",
                    always: { guard: 'noHold', target: 'banner' },
                    after: { hold: 'banner' },
                    exit: raise({ type: 'turn.passed' }),
                  },
                  banner: {
                    id: 'banner',
                    always: { guard: 'noBanner', target: 'awaitingWave' },
                    after: { banner: 'awaitingWave' },
                  },
                  awaitingWave: { entry: raise({ type: 'turn.began' }), on: { 'wave.ready': 'buried' } },
                  buried: {
                    description: 'The player is in the TimeCapsule',
                    entry: 'buryPlayer',
                    on: { capsuleOpened: '#playing' },
                  },
                },
              },
              playing: { id: 'playing', on: { playerHit: 'playerExploding' } },
              playerExploding: {
                id: 'playerExploding',
                initial: 'burning',
                entry: 'explodePlayer',
                states: {
                  burning: { on: { overrun: 'doomed', explosionEnded: { target: 'ashes', actions: 'takeLife' } } },
                  doomed: { on: { explosionEnded: { target: 'ashes', actions: 'takeEveryLife' } } },
                  ashes: {
                    description: 'A shot still in flight may yet earn a life',
                    always: { guard: 'noPause', target: 'over' },
                    after: { afterExplosion: 'over' },
                  },
                  over: { type: 'final' },
                },
                onDone: [
                  { guard: 'rivalHasLives', target: '#holding', actions: { type: 'noteTurn', params: 'handover' } },
                  {
                    guard: 'hasLives',
                    target: '#banner',
                    actions: [{ type: 'noteTurn', params: 'death' }, 'resumeField'],
                  },
                  { target: '#gameOver' },
                ],
              },
            },
          },
          wave: {
            initial: 'awaited',
            states: {
              awaited: {
                on: { 'turn.began': { target: 'underWay', actions: ['placeFirstWave', 'letPlayerIn'] } },
              },
              underWay: {
                on: {
                  waveCleared: { target: 'waveCleared', actions: 'buryWave' },
                  'turn.began': { actions: 'letPlayerIn' },
                  'turn.passed': {
                    guard: 'rivalHasLives',
                    target: 'swapping',
                    actions: { type: 'swapSeats', params: 'underWay' },
                  },
                },
              },
              waveCleared: {
                on: {
                  waveDue: {
                    guard: 'waveMayStart',
                    target: 'underWay',
                    actions: ['countWave', 'placeNextWave', raise({ type: 'wave.renewed' })],
                  },
                  'turn.began': [
                    { guard: 'wavesRunOn', actions: 'letPlayerIn' },
                    { guard: 'handedOver', target: 'underWay', actions: ['countWave', 'placeNextWave', 'letPlayerIn'] },
                    // A fresh wave brings its own player, so the wait for it starts again with none on the field.
                    { actions: 'buryWave' },
                  ],
                  'turn.passed': {
                    guard: 'rivalHasLives',
                    target: 'swapping',
                    actions: { type: 'swapSeats', params: 'waveCleared' },
                  },
                },
              },
              swapping: {
                description: 'Takes up the wave where the incoming player left it',
                entry: 'resumeField',
                always: [
                  { guard: 'leftUnplayed', target: 'awaited' },
                  { guard: 'leftCleared', target: 'waveCleared' },
                  { target: 'underWay' },
                ],
              },
            },
          },
        },
      },
      gameOver: { id: 'gameOver', type: 'final' },
      timeUp: { type: 'final' },
      won: { type: 'final' },
    },
  });

export type GameSnapshot = SnapshotFrom<typeof gameMachine>;

const ENDINGS = { gameOver: 'lives', timeUp: 'time', won: 'goal' } as const;

export function endingOf({ value }: GameSnapshot): Ending | undefined {
  return typeof value === 'string' ? ENDINGS[value] : undefined;
}

export function phaseOf({ value }: GameSnapshot): Phase {
  if (typeof value === 'string') return 'gameOver';
  const { player, wave } = value.inPlay;
  if (player !== 'playing') return 'playerExploding' in player ? 'playerExploding' : 'respawning';
  return wave === 'waveCleared' ? wave : player;
}
