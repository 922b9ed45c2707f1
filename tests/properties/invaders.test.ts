import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineGame, type Game, invaders, type Sprite } from '../../src/engine.ts';
import type { Invader } from '../../src/games/invaders/invader.ts';
import { InvaderFleet } from '../../src/games/invaders/invader-fleet.ts';
import { Shield } from '../../src/games/invaders/shield.ts';
import type { Scene } from '../../src/testing/index.ts';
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

/** The rookie seldom clears a full rack, so some games have only its top right invader. They go through many waves. */
const skirmish = defineGame({
  ...invaders,
  id: 'skirmish',
  wave(mix) {
    const fleet = new InvaderFleet(mix.status.hud.wave);
    for (const invader of fleet.group.invaders.slice(0, -1)) fleet.group.remove(invader);
    return [fleet];
  },
});

/** With lives to spare, the rookie does clear a full rack from these seeds. */
const LONG_GAMES = [2, 5].map((seed): [Plan] => [
  { options: { seed, players: 1, lives: 99, wave: 1 }, stretches: [{ hands: 'rookie', frames: 1 }] },
]);

function everyGame(invariants: readonly Invariant[], look?: (played: Scene) => void): void {
  const property = (game: Game) =>
    fc.property(plans({ mostLives: 12 }), (plan) => {
      const played = playOut(game, plan, invariants);
      look?.(played);
    });
  const runs = { seed: 1978, endOnFailure: true };
  fc.assert(property(invaders), { ...runs, numRuns: 14, examples: LONG_GAMES });
  fc.assert(property(skirmish), { ...runs, numRuns: 30 });
}

function hasLanded({ mix }: Scene): boolean {
  const fleet = mix.one(InvaderFleet);
  return fleet?.group.invaders.some(({ row }) => fleet.origin.y - 16 * row >= 216) ?? false;
}

/** A shot that moves on has left no shield pixel in its wake, and has not got past a shot coming the other way. */
const noShotPassesThrough: Invariant = (game) => {
  let before = new Map<number, { y: number; firstY: number }>();
  return (flyers) => {
    const shots = flyers.filter(({ kind }) => kind === 'playerShot' || kind === 'invaderShot');
    for (const shot of shots) {
      const was = before.get(shot.id);
      if (!was || was.y === shot.y) continue;
      // The shortest hit box of an alien shot is 6 high.
      const [top, bottom] = shot.kind === 'playerShot' ? [was.y, was.firstY] : [was.firstY, was.y + 6];
      for (const shield of game.mix.all(Shield)) {
        for (let x = Math.max(shot.x, shield.x); x < Math.min(shot.x + shot.width, shield.x + 22); x++) {
          for (let y = Math.max(top, shield.y); y < Math.min(bottom, shield.y + 16); y++) {
            insist(
              !(shield.shape as Sprite).lit(x - shield.x, y - shield.y),
              () => `A ${shot.kind} passed (${x}, ${y}).`,
            );
          }
        }
      }
      // A shot is not tested where it is fired.
      if (shot.kind !== 'playerShot' || was.y === 212) continue;
      for (const { id, kind, x, y } of shots) {
        const other = before.get(id);
        if (kind !== 'invaderShot' || !other || shot.x < x || shot.x >= x + 3) continue;
        const hadPassed = was.y + 4 <= other.y;
        insist(hadPassed || (was.y >= other.y + 6 && shot.y + 4 > y), () => `Two shots passed at (${x}, ${y}).`);
      }
    }
    before = new Map(shots.map(({ id, y }) => [id, { y, firstY: before.get(id)?.firstY ?? y }]));
  };
};

const oneDropAtEachWall: Invariant = (game) => {
  const racks = new Map<InvaderFleet, { x: number; y: number; wall: string }>();
  return () => {
    const fleet = game.mix.one(InvaderFleet);
    if (!fleet) return;
    const { x, y } = fleet.origin;
    const was = racks.get(fleet) ?? { x, y, wall: 'left' };
    let { wall } = was;
    if (y !== was.y) {
      const xs = fleet.group.invaders.map((invader) => invader.x);
      wall = x < was.x ? 'right' : 'left';
      insist(y === was.y + 8, () => `The rack fell from y ${was.y} to ${y}.`);
      insist(wall !== was.wall, () => `The rack dropped twice at the ${wall} wall.`);
      // One of them may have been shot, or stepped back, on this very frame.
      const atWall = wall === 'right' ? Math.max(...xs) >= 198 : Math.min(...xs) <= 10;
      insist(
        atWall || game.session.cues.some(({ name }) => name === 'invaderKilled'),
        () => `The rack dropped short of the ${wall} wall.`,
      );
    }
    racks.set(fleet, { x, y, wall });
  };
};

/** Every point comes from an invader that left the rack on that frame, or from a saucer that has yet to pay. */
const eachKillScoresOnce: Invariant = (game) => {
  const total = () => game.hud.scores.reduce((sum, score) => sum + score);
  const worth = (rack: readonly Invader[]) => rack.reduce((sum, { row }) => sum + ([10, 10, 20, 20][row] ?? 30), 0);
  const racks = new Map<InvaderFleet, number>();
  const paid = new Set<number>();
  let before = 0;
  return (flyers) => {
    const fleet = game.mix.one(InvaderFleet);
    let extra = total() - before;
    before = total();
    if (fleet) {
      const left = worth(fleet.group.invaders);
      extra -= (racks.get(fleet) ?? left) - left;
      racks.set(fleet, left);
    }
    if (extra === 0) return;
    const saucer = flyers.find(({ kind }) => kind === 'saucerExplosion');
    insist(
      saucer && !paid.has(saucer.id) && [50, 100, 150, 300].includes(extra),
      () => `${extra} points came from nowhere.`,
    );
    paid.add(saucer?.id ?? 0);
  };
};

test('every game ends, and between them these games see all that can happen', () => {
  const seen = new Set<string>();
  everyGame([], (game) => {
    const { players, wave } = game.session.options;
    if (game.hud.wave > wave) seen.add(`a new wave for ${players}`);
    for (const { name } of game.cues) seen.add(name);
    seen.add(hasLanded(game) ? 'landed' : 'shotDown');
  });
  expect([...seen]).toEqual(
    expect.arrayContaining(['a new wave for 1', 'a new wave for 2', 'saucerHit', 'extraLife', 'landed', 'shotDown']),
  );
});

test.each<[string, ...Invariant[]]>([
  ['the same seed and buttons give the same game', sameButtonsSameGame],
  ['the score never falls, and no kill scores twice', scoreNeverFalls, eachKillScoresOnce],
  [
    'a hit costs one life, and only a landing costs more',
    hitCostsOneLife({ extraLives: (score) => (score >= 1500 ? 1 : 0), overrun: hasLanded }),
    onePlayerWhilePlaying,
  ],
  // A full rack, four shields, and room for the shots and the unseen flyers.
  ['nothing leaves the field, and the mix does not grow', nothingLeavesTheField, mixStaysSmall(55 + 4 + 20)],
  ['no shot passes through a sliver of shield or another shot', noShotPassesThrough],
  ['the rack never drops twice at one wall', oneDropAtEachWall],
])('%s', (_, ...invariants) => {
  everyGame(invariants);
});
