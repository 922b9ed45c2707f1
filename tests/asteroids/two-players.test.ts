import { expect, test } from 'vitest';
import { Button } from '../../src/engine.ts';
import { Rock } from '../../src/games/asteroids/rock.ts';
import { Saucer } from '../../src/games/asteroids/saucer.ts';
import type { Scene } from '../../src/testing/index.ts';
import {
  centres,
  count,
  cuesOf,
  framesOf,
  gaps,
  headingOf,
  killShip,
  launched,
  lull,
  moves,
  parked,
  range,
  rock,
  saucer,
  saucerComes,
  shoot,
  sizes,
  withScore,
} from './stage.ts';

const duel = (lives = 3): Scene => lull(1, { players: 2, lives });

/** Loses a ship as soon as there is one, and plays to the end of that turn. */
function endTurn(game: Scene): Scene {
  killShip(game.until((now) => count(now, 'player')));
  return game.until(({ phase }) => phase !== 'playerExploding');
}

test('the second player is up two frames after the wreck clears', () => {
  const game = duel();
  const hit = killShip(game.run());
  expect(game.runTo(hit + 192).hud).toMatchObject({ player: 1, lives: 2 });
  expect(game.run().hud).toMatchObject({ player: 2, lives: 3 });
});

test("the second player's first turn opens as the game did", () => {
  const game = endTurn(withScore(duel(), 500).run(10, Button.left)).run(127);
  expect([game.phase, game.session.banner, game.session.flyers()]).toEqual(['respawning', 'playerUp', []]);
  expect([sizes(game.run()), headingOf(game)]).toEqual([Array(4).fill('large'), 0]);
  expect(game.hud).toEqual({ player: 2, score: 0, lives: 3, wave: 1, scores: [500, 0] });
});

test('both players start with the lives and the wave asked for', () => {
  const game = endTurn(launched({ players: 2, lives: 5, wave: 3 })).until('playing');
  expect([game.hud, count(game, 'asteroid')]).toMatchObject([{ player: 2, lives: 5, wave: 3 }, 8]);
});

test("a later turn has a banner for 128 frames, with the player's rocks drifting, and the ship 15 frames after", () => {
  const game = duel().with(rock('large', 100, 100, 1, 0));
  endTurn(endTurn(game.with(saucer('large', 2, 700))));
  const change = game.frame;
  expect([game.hud.player, count(game, 'saucer')]).toEqual([1, 0]);
  expect(moves(game, 'asteroid')).toEqual([
    { x: 0, y: 0 },
    { x: 1, y: 0 },
  ]);
  expect(game.until(({ session }) => !session.banner).frame - change).toBe(128);
  expect(game.until('playing').frame - change).toBe(143);
});

test('the rocks carry on from exactly where they were last seen, however long the other player takes', () => {
  const game = duel().with(rock('medium', 100, 100, 1, 0.75));
  const hit = killShip(game.run());
  const [still, moving] = game.runTo(hit + 192).seen('asteroid');
  game.until('playing').without(Rock).run(400);
  expect(endTurn(game).seen('asteroid')).toEqual([still, { ...moving, x: moving.x + 1, y: moving.y + 0.75 }]);
});

test("a rock in the middle of a player's own field holds that player's ship back", () => {
  const game = endTurn(endTurn(duel().with(rock('small', 400, 300)))).run(1000);
  expect([game.hud.player, game.phase]).toEqual([1, 'respawning']);
});

test('each player keeps their own score, ships, wave and heading', () => {
  const game = withScore(duel(), 9_990).run(10, Button.left);
  game.runTo(shoot(game, game.mix.one(Rock) as Rock) + 165).without(Rock);
  withScore(endTurn(game).until('playing'), 70).run(10, Button.right).without(Rock);
  endTurn(game).until('playing');
  expect([game.hud, headingOf(game)]).toEqual([
    { player: 1, score: 10_090, lives: 3, wave: 2, scores: [10_090, 70] },
    30,
  ]);
  endTurn(game).until('playing');
  expect([game.hud, headingOf(game)]).toEqual([{ player: 2, score: 70, lives: 2, wave: 1, scores: [10_090, 70] }, 226]);
});

test("the wait for a player's next wave stands still during the other's turn", () => {
  const game = duel();
  killShip(game);
  const hit = shoot(game.run(100), game.mix.one(Rock) as Rock);
  const waited = game.until('respawning').frame - hit;
  const back = endTurn(game).frame;
  expect(game.until((now) => count(now, 'asteroid')).frame - back).toBe(165 - waited);
  expect([game.hud.player, game.hud.wave, centres(game, 'asteroid').length]).toEqual([1, 2, 6]);
});

test("one player's saucers do not hasten or shrink the other's", () => {
  const game = withScore(duel(), 30_000);
  const next = () => {
    const from = game.frame;
    const ticks = Math.round((saucerComes(game) - from) / 4);
    const [size] = sizes(game, 'saucer');
    game.without(Saucer);
    return { ticks, size };
  };
  range(1, 3).forEach(next);
  withScore(endTurn(game).until('playing'), 30_000).without(Rock);
  expect([next(), next()]).toEqual([
    { ticks: 127, size: 'large' },
    { ticks: 140, size: 'large' },
  ]);
  endTurn(game).until('playing');
  expect(next()).toEqual({ ticks: expect.toBeOneOf([127, 128]), size: 'small' });
});

test('each player has their own heartbeat, which does not quicken during a banner', () => {
  const game = duel();
  const beat = () => {
    game.cues.length = 0;
    return gaps(
      framesOf(
        cuesOf(
          game.until((now) => cuesOf(now, 'beat').length === 2),
          'beat',
        ),
      ),
    )[0];
  };
  // Frames 192 to 576 hold seven steps of tempo. The turn ends on 593.
  endTurn(game.runTo(399))
    .until('playing')
    .without(Rock)
    .with(...parked(1));
  expect(beat()).toBe(52);
  endTurn(game).until('playing');
  expect(beat()).toBeOneOf([52 - 7, 52 - 8]);
});

test('when one player is out the other takes every turn, still with the banner, until both are out', () => {
  const game = withScore(duel(1), 20_000);
  const turns = range(1, 3).map(() => [endTurn(game).hud.player, game.session.banner]);
  expect(turns).toEqual([
    [2, 'playerUp'],
    [1, 'playerUp'],
    [1, 'playerUp'],
  ]);
  expect([endTurn(game).phase, game.hud.scores]).toEqual(['gameOver', [20_000, 0]]);
});
