// What must hold in any game, whatever the player does.
import fc from 'fast-check';
import { ALL_BUTTONS } from '../../src/core/buttons.ts';
import { createDriver, type Driver, type FlyerView, type Game, type GameOptions } from '../../src/engine.ts';
import { type Scene, scene } from '../../src/testing/index.ts';

/** A whole game to play. The stretches of buttons go round until it ends. */
export interface Plan {
  readonly options: GameOptions;
  readonly stretches: readonly { readonly hands: number | 'rookie'; readonly frames: number }[];
}

/** Looks at a game after each frame, and throws if something is amiss. */
export type Watcher = (flyers: readonly FlyerView[]) => void;
/** Makes a Watcher for one game, before its first frame. */
export type Invariant = (game: Scene) => Watcher;

/** Far cheaper than `expect`, which matters when it is asked a million times. */
export function insist(holds: unknown, complaint: () => string): void {
  if (!holds) throw new Error(complaint());
}

export function plans({ mostLives = 5 } = {}): fc.Arbitrary<Plan> {
  const mashing = fc.record({ hands: fc.nat(ALL_BUTTONS), frames: fc.integer({ min: 1, max: 60 }) });
  const rookie = fc.record({ hands: fc.constant('rookie' as const), frames: fc.integer({ min: 30, max: 900 }) });
  const some = <T>(stretch: fc.Arbitrary<T>) => fc.array(stretch, { minLength: 1, maxLength: 30, size: 'max' });
  return fc.record({
    options: fc.record({
      seed: fc.nat(0xffff_ffff),
      players: fc.integer({ min: 1, max: 2 }),
      lives: fc.integer({ min: 1, max: mostLives }),
      wave: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 10 }), fc.integer({ min: 1, max: 999 })),
    }),
    stretches: fc.oneof(some(mashing), some(fc.oneof(mashing, rookie)), some(fc.oneof(mashing, rookie))),
  });
}

function handsOf(game: Game, { stretches }: Plan): Driver {
  const rookie = createDriver(game, 'rookie');
  const script = stretches.flatMap(({ hands, frames }) => Array<typeof hands>(frames).fill(hands));
  return (view) => {
    const hands = script[view.frame % script.length] ?? 0;
    return hands === 'rookie' ? rookie(view) : hands;
  };
}

/** An hour of play. */
const LONGEST_GAME = 216_000;

/** Plays to game over, which must come, under the eyes of the invariants. */
export function playOut(game: Game, plan: Plan, invariants: readonly Invariant[] = []): Scene {
  const played = scene({ game, ...plan.options });
  const hands = handsOf(game, plan);
  const watchers = invariants.map((invariant) => invariant(played));
  try {
    while (played.phase !== 'gameOver') {
      insist(played.frame < LONGEST_GAME, () => 'The game does not end.');
      played.run(1, hands);
      const flyers = watchers.length > 0 ? played.session.flyers() : [];
      for (const watch of watchers) watch(flyers);
    }
  } catch (cause) {
    throw new Error(`On frame ${played.frame}, ${played.phase}: ${(cause as Error).message}`, { cause });
  }
  return played;
}

/** Plays a twin with the same options and buttons. Only the twin is drawn, so drawing must change nothing. */
export const sameButtonsSameGame: Invariant = (game) => {
  const twin = scene({ game: game.session.game, ...game.session.options });
  const step = game.session.step.bind(game.session);
  game.session.step = (buttons) => {
    step(buttons);
    twin.run(1, buttons).session.picture();
  };
  const brief = ({ phase, hud, session }: Scene) => JSON.stringify([phase, hud, session.cues]);
  return (flyers) => {
    insist(brief(game) === brief(twin), () => `${brief(game)} was ${brief(twin)} the second time.`);
    if (game.frame % 16 !== 0) return;
    insist(
      JSON.stringify(flyers) === JSON.stringify(twin.session.flyers()),
      () => 'The flyers differ the second time.',
    );
  };
};

export const scoreNeverFalls: Invariant = (game) => {
  let before = game.hud;
  return () => {
    const { hud } = game;
    insist(hud.score === hud.scores[hud.player - 1], () => 'The score is not that of the player who is up.');
    hud.scores.forEach((score, seat) => {
      const gain = score - (before.scores[seat] as number);
      const wasUp = seat === before.player - 1;
      insist(wasUp ? gain >= 0 : gain === 0, () => `The scores went from ${before.scores} to ${hud.scores}.`);
    });
    before = hud;
  };
};

interface LifeRules {
  /** How many extra lives a score has earned in all. */
  extraLives(score: number): number;
  /** Whether what is happening now takes every life. */
  overrun?(game: Scene): boolean;
}

/** Lives are those given, plus those earned, less one for each explosion. The game ends when nobody has any. */
export const hitCostsOneLife =
  ({ extraLives, overrun }: LifeRules): Invariant =>
  (game) => {
    const seats = game.hud.scores.map(() => ({ hits: 0, overrun: false }));
    let exploding = false;
    return () => {
      const { hud, phase } = game;
      const seat = seats[hud.player - 1] as (typeof seats)[number];
      if (phase === 'playerExploding' && !exploding) seat.hits++;
      exploding = phase === 'playerExploding';
      if (exploding && overrun?.(game)) seat.overrun = true;
      const due = seats.map(({ hits, overrun }, index) =>
        overrun ? 0 : game.session.options.lives + extraLives(hud.scores[index] as number) - hits,
      );
      // Games differ in when, during the explosion, the life is taken.
      if (exploding) return;
      insist(
        hud.lives === due[hud.player - 1],
        () => `Player ${hud.player} has ${hud.lives} lives, but ${due} are due.`,
      );
      insist((phase === 'gameOver') === due.every((lives) => lives === 0), () => `The lives left are ${due}.`);
    };
  };

/** Where the field wraps, a body may hang over the edge, but its middle is on the field. */
export const nothingLeavesTheField: Invariant = ({ session }) => {
  const { field } = session.game;
  const fits = (start: number, size: number, room: number) =>
    field.wraps ? start + size / 2 >= 0 && start + size / 2 <= room : start >= 0 && start + size <= room;
  return (flyers) => {
    for (const { kind, x, y, width, height } of flyers) {
      insist(fits(x, width, field.width) && fits(y, height, field.height), () => `A ${kind} is at (${x}, ${y}).`);
    }
  };
};

/** It counts the unseen flyers too. */
export const mixStaysSmall =
  (most: number): Invariant =>
  (game) =>
  () => {
    if (game.frame % 8 !== 0) return;
    const { length } = game.mix.flyers();
    insist(length <= most, () => `The mix holds ${length} flyers.`);
  };

export const onePlayerWhilePlaying: Invariant = (game) => (flyers) => {
  const { length } = flyers.filter(({ kind }) => kind === 'player');
  const most = game.phase === 'playing' || game.phase === 'waveCleared' ? 1 : 0;
  insist(length <= most, () => `There are ${length} players on the field.`);
};
