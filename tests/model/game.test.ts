import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { type Flyer, gameMachine, TimeCapsule, type Turn, withPace } from '../../src/engine.ts';
import { type Scene, scene } from '../../src/testing/index.ts';
import { fewest, pathsOf, type Step } from '../../src/testing/paths.ts';
import { Witness, walk } from './model.ts';
import { STAGEHANDS, type Stagehand } from './stagehands.ts';

const LIVES = 2;

/** A TimeCapsule with no delay opens as it is buried, so nothing can come between. */
const opensAtOnce = (snapshot, pace): boolean =>
  snapshot.matches({ inPlay: { player: { respawning: 'buried' } } }) &&
  pace.opening(snapshot.context.turn).capsule === 0;

function paths({ game: { pace }, bonus, land }: Stagehand, players: number): Step[][] {
  return pathsOf(gameMachine.provide(withPace(pace)), {
    input: { players, lives: LIVES },
    key: ({ seats, up, turn }) => [
      Math.min(seats[up].lives, 2),
      seats[1 - up]?.lives > 0,
      seats[1 - up]?.leftAt,
      turn.cause === 'handover',
    ],
    events(snapshot, delays) {
      if (opensAtOnce(snapshot, pace)) return [{ type: 'capsuleOpened' }];
      const at = (...keys: string[]) => snapshot._nodes.some(({ key }) => keys.includes(key));
      // The field stands still in a hold, and in Invaders it is dark behind the banner.
      const live = !at('holding') && !(pace.freshWaves && at('banner'));
      const { score } = snapshot.context.seats[snapshot.context.up];
      return [
        at('buried') && { type: 'capsuleOpened' },
        at('playing') && { type: 'playerHit' },
        at('burning', 'doomed') && { type: 'explosionEnded' },
        at('burning') && at('underWay') && land && { type: 'overrun' },
        live && at('underWay') && { type: 'waveCleared' },
        live && at('waveCleared') && { type: 'waveDue' },
        at('playing') && at('underWay') && { type: 'scored', points: 10 },
        at('burning', 'doomed', 'ashes') && score < bonus && { type: 'scored', points: bonus },
        ...delays,
      ].filter(Boolean);
    },
  });
}

const ending = ({ from, event, to, orders }: Step) => [
  from.value,
  event,
  to.value,
  orders,
  to.context.up !== from.context.up,
];

/** Makes an event happen, and nothing else. It returns the frames that the machine's clock counted. */
function bringAbout({ name, event, from }: Step, game: Scene, hand: Stagehand, { heard }: Witness): number {
  const { mix, frame } = game;
  const capsules = mix.all(TimeCapsule);
  const clocks: Record<string, Flyer | undefined> = {
    capsuleOpened: capsules.find(({ flyer }) => flyer instanceof hand.Player),
    waveDue: capsules.find(({ flyer }) => flyer.constructor.name === 'NextWave'),
    explosionEnded: mix.one(hand.Explosion),
  };
  const prompt = {
    playerHit: () => hand.shootPlayer(mix),
    overrun: () => hand.land?.(mix),
    waveCleared: () => hand.shootTarget(mix, true),
    scored: () => (event.points === hand.bonus ? mix.report.score(hand.bonus) : hand.shootTarget(mix, false)),
  }[name];

  if (!opensAtOnce(from, hand.game.pace)) heard.length = 0;
  for (let tries = 0; !heard.includes(name); tries++) {
    ok(tries < 400, 'it never happened');
    hand.keepPeace(game.mix);
    // A path may ask for any order, so whatever else is counting frames is kept from growing older.
    for (const [ends, flyer] of Object.entries(clocks)) if (flyer && ends !== name) flyer.born = mix.frame + 1;
    prompt?.();
    // While a delay that the path has not asked for is running, only the mix moves.
    if (name.startsWith('after') || name === 'explosionEnded') game.run();
    else mix.step(0);
  }
  return game.frame - frame;
}

/** The rules of turns, lives and waves, written a second time with no statechart, and held against what a player sees. */
function referee(game: Scene, hand: Stagehand, players: number) {
  const { pace } = hand.game;
  const seats = Array.from({ length: players }, () => ({
    lives: LIVES,
    wave: 1,
    score: 0,
    played: false,
    cleared: false,
  }));
  let up = 0;
  let next = 0;
  let doomed = false;
  let fate = 'respawning';
  let turn: Turn = { cause: 'coin', first: true, afterLastLife: false, players };

  const endTurn = () => {
    const handover = seats[1 - up]?.lives > 0;
    next = handover ? 1 - up : up;
    fate = seats[next].lives > 0 ? 'respawning' : 'gameOver';
    turn = {
      cause: handover ? 'handover' : 'death',
      first: !seats[next].played,
      afterLastLife: seats[up].lives === 0,
      players,
    };
    if (!pace.opening(turn).hold) up = next;
  };
  const newWave = () => Object.assign(seats[up], { wave: seats[up].wave + 1, cleared: false });

  /** A wave that is placed as a prompt ends has its first frame after it. */
  let waveUnseen = false;
  const note = (name: string, frames: number) => {
    const seat = seats[up];
    const score = game.hud.scores[up];
    seat.lives += pace.extraLives(score) - pace.extraLives(seat.score);
    strictEqual(score > seat.score, name === 'scored' || name === 'waveCleared');
    seat.score = score;
    waveUnseen = false;
    switch (name) {
      case 'capsuleOpened':
        fate = 'playing';
        seat.played = true;
        strictEqual(up, next);
        break;
      case 'playerHit':
        fate = 'playerExploding';
        doomed = false;
        break;
      case 'overrun':
        doomed = true;
        break;
      case 'explosionEnded':
        seat.lives = doomed ? 0 : seat.lives - 1;
        if (pace.afterExplosion === 0) endTurn();
        break;
      case 'after afterExplosion':
        strictEqual(frames, pace.afterExplosion);
        endTurn();
        break;
      case 'after hold':
        strictEqual(frames, pace.opening(turn).hold);
        up = next;
        break;
      case 'after banner':
        strictEqual(frames, pace.opening(turn).banner);
        waveUnseen = seat.cleared && pace.freshWaves;
        if (waveUnseen) newWave();
        break;
      case 'waveCleared':
        seat.cleared = true;
        break;
      case 'waveDue':
        if (pace.freshWaves && fate === 'playerExploding') break;
        if (pace.freshWaves) fate = 'respawning';
        newWave();
        break;
    }
  };
  const check = () => {
    const { lives, wave, cleared } = seats[up];
    const { hud, phase, mix } = game;
    deepStrictEqual(
      { phase, player: hud.player, lives: hud.lives, wave: hud.wave, onField: mix.all(hand.Player).length },
      {
        phase: fate === 'playing' && cleared ? 'waveCleared' : fate,
        player: up + 1,
        lives,
        wave: waveUnseen ? wave - 1 : wave,
        onField: Number(fate === 'playing'),
      },
    );
    if (fate === 'playing') strictEqual(hand.hasTargets(mix), !cleared);
  };
  return { note, check };
}

test('real games of Invaders and Asteroids keep the rules on every path, and miss no state or transition', () => {
  const witness = new Witness(gameMachine);
  for (const hand of STAGEHANDS) {
    for (const players of [1, 2]) {
      for (const path of fewest(paths(hand, players), ending)) {
        const game = scene({ game: hand.game, players, lives: LIVES, inspect: witness.inspect });
        const { note, check } = referee(game, hand, players);
        walk(path, (step) => {
          note(step.name, bringAbout(step, game, hand, witness));
          if (opensAtOnce(step.to, hand.game.pace)) return;
          check();
          deepStrictEqual(witness.snapshot.value, step.to.value);
        });
      }
    }
  }
  // Rounds end games at any point, and are held to their rules in session/rounds.test.ts.
  const { inspect } = witness;
  scene({ game: 'invaders', players: 2, timeLimit: 3, inspect }).until('gameOver');
  scene({ game: 'invaders', goal: 10, inspect }).mix.report.score(10);
  scene({ game: 'invaders', inspect }).mix.report.won();
  expect(witness.missed()).toEqual([]);
});

test('a game with no handover is told which states and transitions it missed', () => {
  const witness = new Witness(gameMachine);
  scene({ game: 'invaders', lives: 1, inspect: witness.inspect }).until('gameOver');
  expect(witness.missed()).toEqual(expect.arrayContaining(['inPlay.wave.swapping', 'holding: after hold → banner']));
  expect(witness.missed()).not.toContain('gameOver');
});
