import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeBody } from '../../src/core/view.ts';
import { asteroids, Button, defineGame, type FlyerView, type Game, type Mix } from '../../src/engine.ts';
import { rockCount } from '../../src/games/asteroids/rock.ts';
import { centre, range } from '../asteroids/stage.ts';
import {
  hitCostsOneLife,
  type Invariant,
  insist,
  mixStaysSmall,
  nothingLeavesTheField,
  onePlayerWhilePlaying,
  type Plan,
  plans,
  playOut,
  sameButtonsSameGame,
  scoreNeverFalls,
} from './invariants.ts';

/** Few players fill the field, so some games have twice the rocks. */
const swarm = defineGame({
  ...asteroids,
  id: 'swarm',
  wave: (mix) => [...asteroids.wave(mix), ...asteroids.wave(mix)],
});

/** Long enough for new waves, small saucers and extra ships. */
const LONG_GAMES = [1, 2].map((players): [Plan] => [
  {
    options: { seed: 1, players, lives: 7, wave: 1 },
    stretches: [
      { hands: 'rookie', frames: 900 },
      { hands: Button.hyperspace, frames: 1 },
    ],
  },
]);

/** The rookie, among 22 large rocks, soon has the field full. */
const CROWDED_GAME: [Plan] = [
  { options: { seed: 1, players: 1, lives: 3, wave: 5 }, stretches: [{ hands: 'rookie', frames: 1 }] },
];

function everyGame(...invariants: readonly Invariant[]): void {
  const property = (game: Game) => fc.property(plans({ mostLives: 3 }), (plan) => void playOut(game, plan, invariants));
  const runs = { seed: 1979, endOnFailure: true };
  fc.assert(property(asteroids), { ...runs, numRuns: 7, examples: LONG_GAMES });
  fc.assert(property(swarm), { ...runs, numRuns: 3, examples: [CROWDED_GAME] });
}

const ofKind = (flyers: readonly FlyerView[], ...kinds: string[]) => flyers.filter(({ kind }) => kinds.includes(kind));

/** By the width of what blew up: the rocks, the saucers and the ship. */
const POINTS: Record<number, number> = { 64: 20, 32: 50, 16: 100, 40: 200, 20: 1000, 24: 0 };

/** Each victim blows up once and is gone. The points are those of all the victims, unless a saucer may have had some. */
const eachKillScoresOnce: Invariant = (game) => {
  const dead = new Set<number>();
  let before = { total: 0, player: 1, flyers: [] as readonly FlyerView[] };
  return (flyers) => {
    const { bursts } = game.session.picture();
    const victims = range(0, bursts.count - 1).map((index) => bursts.at(index));
    const { scores, player } = game.hud;
    const total = scores.reduce((sum, score) => sum + score);
    let payable = [0];
    for (const { id, shape } of victims) {
      insist(!dead.has(id), () => `Flyer ${id} blew up twice.`);
      dead.add(id);
      payable = payable.flatMap((sum) => [sum, sum + POINTS[shape.width]]);
    }
    insist(!flyers.some(({ id }) => dead.has(id)), () => 'Something that blew up is still flying.');
    const saucerAbout = ofKind(before.flyers, 'saucer', 'saucerShot').length > 0 || victims.some(isSaucer);
    const due = saucerAbout ? payable : payable.slice(-1);
    insist(due.includes(total - before.total), () => `${total - before.total} points were paid, not ${due}.`);
    if (player === before.player) {
      const vanished = (rock: FlyerView) => !dead.has(rock.id) && !flyers.some(({ id }) => id === rock.id);
      insist(!ofKind(before.flyers, 'asteroid').some(vanished), () => 'A rock vanished unbroken.');
    }
    before = { total, player, flyers };
  };
};

const isSaucer = ({ shape }: { shape: { width: number } }): boolean => shape.width === 40 || shape.width === 20;

const neverTooMany: Invariant = (game) => (flyers) => {
  for (const [kind, most] of [
    ['asteroid', 26],
    ['playerShot', 4],
    ['saucerShot', 2],
    ['saucer', 1],
  ] as const) {
    const { length } = ofKind(flyers, kind);
    insist(length <= most, () => `There are ${length} of ${kind}.`);
  }
  insist(rockCount(game.mix) <= 27, () => 'There are more than 27 rocks and explosions.');
};

function inTheMiddle(flyer: FlyerView): boolean {
  const { x, y } = centre(flyer);
  return x >= 384 && x <= 640 && y >= 256 && y <= 512;
}

/** The ship returns only to a clear middle, and takes the first chance it gets. */
const safeAndPromptReturn: Invariant = (game) => {
  let before: readonly FlyerView[] = [];
  let waited = 0;
  return (flyers) => {
    if (game.phase === 'respawning') {
      const blocked = ofKind(before, 'asteroid', 'explosion').some(inTheMiddle);
      insist(waited < 15 || blocked, () => 'The middle is clear, but the ship stays away.');
      insist(waited < 3600, () => 'The ship has waited for a minute.');
      waited = game.session.banner ? 0 : waited + 1;
    } else if (waited > 0) {
      insist(!ofKind(before, 'asteroid').some(inTheMiddle), () => 'The ship came back with a rock in the middle.');
      insist(ofKind(flyers, 'player').length === 1, () => 'The ship did not survive its return.');
      waited = 0;
    }
    before = flyers;
  };
};

/** The saucer apart, which leaves at the turn change. */
function fieldOf(mix: Mix): string {
  const flyers: FlyerView[] = [];
  mix.eachVisible((body) => flyers.push(describeBody(body)));
  return JSON.stringify([ofKind(flyers, 'asteroid'), rockCount(mix)]);
}

const waitingFieldStandsStill: Invariant = (game) => {
  const left = new Map<Mix, string>();
  let up = game.mix;
  return () => {
    if (game.mix === up) return;
    left.set(up, fieldOf(up));
    up = game.mix;
    insist(
      (left.get(up) ?? fieldOf(up)) === fieldOf(up),
      () => `The field was ${left.get(up)}, and is ${fieldOf(up)}.`,
    );
  };
};

const wholeEighths: Invariant = () => (flyers) => {
  const stray = flyers.find(({ x, y }) => !Number.isInteger(8 * x) || !Number.isInteger(8 * y));
  insist(!stray, () => `${JSON.stringify(stray)} is between eighths of a pixel.`);
};

test('there are never more than 26 rocks, and nothing strays or piles up, in games that see all that can happen', () => {
  const seen = new Set<string>();
  const takeNotes: Invariant = (game) => (flyers) => {
    const { players, wave } = game.session.options;
    const { phase, frame } = game.phases.at(-1) as (typeof game.phases)[number];
    if (game.hud.wave > wave) seen.add(`a new wave for ${players}`);
    if (ofKind(flyers, 'asteroid').length === 26) seen.add('a full field');
    if (phase === 'respawning' && game.frame - frame > 143) seen.add('a wait for the middle to clear');
    for (const { name } of game.session.cues) seen.add(name);
  };
  // The rocks and their explosions, six shots, and room for the ship, the saucer and the unseen flyers.
  everyGame(takeNotes, neverTooMany, nothingLeavesTheField, wholeEighths, mixStaysSmall(27 + 6 + 10));
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'a new wave for 1',
      'a new wave for 2',
      'a full field',
      'a wait for the middle to clear',
      'largeSaucer',
      'smallSaucer',
      'extraLife',
    ]),
  );
});

test.each<[string, ...Invariant[]]>([
  ['the same seed and buttons give the same game', sameButtonsSameGame],
  [
    'nothing is killed or scored twice, and a hit costs one ship',
    scoreNeverFalls,
    eachKillScoresOnce,
    hitCostsOneLife({ extraLives: (score) => Math.floor(score / 10_000) }),
    onePlayerWhilePlaying,
  ],
  [
    "the ship returns promptly and never onto a rock, and the waiting player's field comes back as it was left",
    safeAndPromptReturn,
    waitingFieldStandsStill,
  ],
])('%s', (_, ...invariants) => {
  everyGame(...invariants);
});
