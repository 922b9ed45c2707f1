import { describe, expect, test } from 'vitest';
import { Button } from '../../src/core/index.ts';
import { InvaderShot } from '../../src/games/invaders/invader-shot.ts';
import { Saucer } from '../../src/games/invaders/saucer.ts';
import { Shield } from '../../src/games/invaders/shield.ts';
import { ShotController } from '../../src/games/invaders/shot-controller.ts';
import type { Scene } from '../../src/testing/index.ts';
import {
  changes,
  cuesOf,
  fireOn,
  framesOf,
  gaps,
  hitCannon,
  invaderAt,
  launches,
  only,
  pixelsOf,
  places,
  rackAt,
  rackMoves,
  range,
  shoot,
  start,
  withScore,
} from './stage.ts';

const PROMPT = 176;
/** From a hit to the other player's frame 1: the explosion, the hold and the prompt. */
const HANDOVER = 60 + 128 + PROMPT + 1;

/** Player 1's wave is about to begin, and its invaders hold their fire. */
const pair = (options = {}) =>
  start({ players: 2, ...options })
    .run(PROMPT)
    .without(ShotController);
const shieldPixels = (game: Scene) => game.mix.all(Shield).flatMap(pixelsOf);

/** Loses a life, and plays up to the next cannon. */
function loseLife(game: Scene): Scene {
  hitCannon(game);
  return game.until('playing');
}
/** Both players lose a life, so that it is frame 1 of the same player's next turn. */
const comeBack = (game: Scene) => loseLife(loseLife(game));

describe('starting', () => {
  test('a two-player game opens with a prompt for player 1 over an empty field', () => {
    const game = start({ players: 2 });
    expect(game.hud).toEqual({ player: 1, score: 0, scores: [0, 0], lives: 3, wave: 1 });
    expect([game.run(PROMPT - 1).session.banner, game.session.flyers()]).toEqual(['playerUp', []]);
    expect(rackMoves(game, PROMPT + 1)).toEqual([PROMPT + 1]);
    expect([game.session.banner, game.until('playing').frame]).toEqual([null, PROMPT + 129]);
  });

  test('a one-player game has no prompt, at the start or after a death', () => {
    const game = start();
    expect(game.session.banner).toBeNull();
    hitCannon(game.until('playing'));
    expect(changes(game, 400, () => game.session.banner)).toEqual([]);
  });
});

describe('a handover', () => {
  test('the picture holds, the field clears for a prompt, and the other player starts at once', () => {
    const game = pair().until('playing').with(new Saucer('left'));
    const h = hitCannon(game);
    game.runTo(h + 60);
    expect(game.hud).toMatchObject({ player: 1, lives: 2 });
    expect(changes(game, h + 188, () => game.session.flyers())).toEqual([h + 188]);
    expect([game.session.flyers(), game.session.banner, game.hud.player]).toEqual([[], 'playerUp', 2]);
    game.runTo(h + HANDOVER);
    expect([places(game, 'player'), places(game, 'invader'), game.hud.lives]).toEqual([[[16, 216]], [[24, 128]], 3]);
    expect(game.phases.slice(-2)).toEqual([
      { phase: 'respawning', frame: h + 60 },
      { phase: 'playing', frame: h + HANDOVER },
    ]);
    expect(game.cues.filter(({ frame }) => frame > h + 60)).toEqual([]);
  });

  describe.each([
    ["player 2's first turn", loseLife],
    ["player 1's second turn", comeBack],
  ])('on %s', (_, handOver) => {
    /** Player 1 has been shot at, and has fired once. */
    function frameOne(options = {}) {
      const game = fireOn(start({ players: 2, ...options }), PROMPT + 130);
      launches(game, PROMPT + 200, { caught: true });
      return { game: handOver(game), zero: game.frame - 1 };
    }

    test('the rack marches as soon as it has appeared', () => {
      const { game, zero } = frameOne();
      expect(rackMoves(game, zero + 60)).toEqual(range(zero + 2, zero + 60));
    });

    test('the invaders fire from frame 48, from the top of their lists', () => {
      const { game, zero } = frameOne();
      expect(launches(game, zero + 52, { caught: true })).toMatchObject([
        { frame: zero + 48, style: 'plunger', column: 1 },
        { style: 'squiggly', column: 11 },
        { style: 'rolling' },
        { style: 'plunger', column: 7 },
        { style: 'squiggly', column: 1 },
      ]);
    });

    test('the march starts again, with no opening hold', () => {
      const { game, zero } = frameOne();
      const notes = cuesOf(game.run(70), 'march').filter(({ frame }) => frame > zero);
      expect(notes).toMatchObject([{ name: 'march1', frame: zero + 64 }]);
    });

    test("the saucer's timer and the count of shots start again", () => {
      const { game, zero } = frameOne({ wave: 2 });
      game.without(ShotController).until(() => game.seen('saucer').length);
      expect([game.frame - zero, places(game, 'saucer')]).toEqual([1537, [[190, 40]]]);
    });
  });

  test('clearing a wave does not pass the turn', () => {
    const game = only(pair(), 1, 1).until('playing');
    const k = shoot(game);
    expect([game.until('playing').frame, game.hud.player, game.hud.wave]).toEqual([k + 48 + 129, 1, 2]);
  });
});

describe("the waiting player's field", () => {
  test('each player has their own score, invaders and shields', () => {
    const game = pair()
      .runTo(PROMPT + 138, Button.right)
      .run(1, Button.fire)
      .run(20);
    shoot(game, invaderAt(game, 4, 5));
    const worn = shieldPixels(game);

    loseLife(game).without(ShotController).run(60);
    expect([game.hud.score, game.seen('invader').length]).toEqual([0, 55]);
    expect(shieldPixels(game)).toEqual(shieldPixels(start()));
    shoot(game);

    loseLife(game).without(ShotController).run(60);
    expect(game.hud).toEqual({ player: 1, score: 30, scores: [30, 10], lives: 2, wave: 1 });
    expect(game.seen('invader')).toHaveLength(54);
    expect(() => invaderAt(game, 4, 5)).toThrow('no invader');
    expect(shieldPixels(game)).toEqual(worn);
    expect(worn).not.toEqual(shieldPixels(start()));
  });

  test("the field is dark behind a returning player's prompt too", () => {
    const game = loseLife(pair().until('playing'));
    const h = hitCannon(game);
    expect([game.runTo(h + 300).session.banner, game.hud.player, game.session.flyers()]).toEqual(['playerUp', 1, []]);
    expect(game.until('playing').frame).toBe(h + HANDOVER);
  });

  test('the rack comes back where it was, heading the same way', () => {
    const game = comeBack(pair().runTo(PROMPT + 580)).without(ShotController);
    expect(places(game, 'invader')).toEqual([[38, 136]]);
    expect(places(game.run(55), 'invader')[0]).toEqual([36, 136]);
  });

  test('a rack that was about to drop still drops', () => {
    const game = comeBack(pair().runTo(PROMPT + 561)).without(ShotController);
    expect(places(game, 'invader')).toEqual([[40, 128]]);
    expect(places(game.run(55), 'invader')[0]).toEqual([38, 136]);
  });

  test('shots and the saucer do not wait for the player to come back', () => {
    const game = pair()
      .until('playing')
      .with(new Saucer('left'), new InvaderShot('plunger', 210, 50));
    const kinds = comeBack(game)
      .session.flyers()
      .map(({ kind }) => kind);
    expect(new Set(kinds)).toEqual(new Set(['ground', 'shield', 'invader', 'player']));
  });

  test('the last invader forgets its hurry until it next turns at the left', () => {
    const game = comeBack(only(pair(), 1, 1).runTo(PROMPT + 320)).without(ShotController);
    const last = invaderAt(game, 1, 1);
    const steps = () => gaps(range(1, 3).map(() => game.run() && last.x));
    expect(steps()).toEqual([2, 2]);
    game.until(() => last.y === 160);
    expect(steps()).toEqual([3, 3]);
  });

  test('a player who died clearing a wave comes back to the next, heading right', () => {
    const game = only(pair(), 1, 1).runTo(PROMPT + 230);
    shoot(game);
    expect(loseLife(game).hud).toMatchObject({ player: 2, wave: 1 });
    const h = hitCannon(game);
    expect(game.runTo(h + HANDOVER - 1).hud).toMatchObject({ player: 1, wave: 1 });
    expect(game.until('playing').frame).toBe(h + HANDOVER);
    expect([game.hud.player, game.hud.wave, places(game, 'invader')]).toEqual([1, 2, [[24, 152]]]);
    expect(places(game.run(55), 'invader')[0]).toEqual([26, 152]);
  });

  test('each player earns their own extra life', () => {
    const game = withScore(pair().until('playing'), 1500);
    expect(loseLife(game).hud.lives).toBe(3);
    expect(withScore(game, 1500).hud.lives).toBe(4);
    expect(loseLife(game).hud).toMatchObject({ player: 1, lives: 3 });
  });

  test('the invaders reload by the score of whoever is up', () => {
    const game = loseLife(withScore(pair().until('playing'), 3100)).without(Shield);
    const zero = game.frame - 1;
    expect(framesOf(launches(game, zero + 100))).toEqual([zero + 48]);
  });
});

describe('running out of lives', () => {
  test('a player who is out is told so, and the game ends when both are', () => {
    const game = pair({ lives: 1 }).until('playing');
    hitCannon(game);
    expect(game.run(60).session.banner).toBe('playerOut');
    expect([game.run(63).session.banner, game.hud.player, game.hud.lives]).toEqual(['playerOut', 1, 0]);
    const h = hitCannon(game.until('playing'));
    expect([game.until('gameOver').frame, game.hud.player, game.session.banner]).toEqual([h + 60, 2, null]);
  });

  test('a landing puts one player out, and the other plays on as if alone', () => {
    const game = rackAt(only(pair(), 1, 1), 24, 208)
      .until('playerExploding')
      .run(60);
    expect(game.hud).toMatchObject({ player: 1, lives: 0 });
    const h = hitCannon(game.until('playing'));
    expect(changes(game, h + 188, () => game.session.banner)).toEqual([]);
    expect([game.phase, game.run().phase, game.hud.player, game.hud.lives]).toEqual(['respawning', 'playing', 2, 2]);
  });
});
