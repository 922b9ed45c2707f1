import { describe, expect, test } from 'vitest';
import { Button } from '../../src/core/index.ts';
import { InvaderShot } from '../../src/games/invaders/invader-shot.ts';
import { Saucer } from '../../src/games/invaders/saucer.ts';
import { Ground, Shield } from '../../src/games/invaders/shield.ts';
import { ShotController } from '../../src/games/invaders/shot-controller.ts';
import type { Scene } from '../../src/testing/index.ts';
import {
  changes,
  cuesOf,
  fireOn,
  framesOf,
  hitCannon,
  invaderAt,
  launches,
  only,
  pixelsOf,
  places,
  quiet,
  range,
  shoot,
  start,
  withScore,
} from './stage.ts';

const scenery = ({ mix }: Scene) => [...mix.all(Shield), ...mix.all(Ground)].flatMap(pixelsOf);
const oneLeft = (options = {}) => only(quiet(options), 1, 1).runTo(140);

describe('scoring', () => {
  test.each([
    [1, 10],
    [2, 10],
    [3, 20],
    [4, 20],
    [5, 30],
  ])('an invader of row %i is worth %i', (row, points) => {
    const game = quiet().runTo(60);
    shoot(game, invaderAt(game, 6, row));
    expect(game.run(60).hud.score).toBe(points);
  });

  test('reaching 1500 earns a life, with a chime', () => {
    const game = withScore(quiet(), 1490).runTo(140);
    expect(game.hud.lives).toBe(3);
    const k = shoot(game);
    expect([game.hud.lives, framesOf(cuesOf(game, 'extraLife'))]).toEqual([4, [k]]);
  });

  test('there is no second extra life at 3000', () => {
    const game = withScore(quiet(), 2990).runTo(140);
    shoot(game);
    expect([game.hud.score, game.hud.lives, cuesOf(game, 'extraLife').length]).toEqual([3000, 4, 0]);
  });

  test('a life earned by a last shot, after the last cannon is hit, saves the game', () => {
    const game = withScore(quiet({ lives: 1 }), 1490).runTo(140);
    const h = hitCannon(game);
    shoot(game);
    expect([game.runTo(h + 189).phase, game.hud.lives]).toEqual(['playing', 1]);
  });

  test('the score counts on past 9990', () => {
    const game = withScore(quiet(), 9990).runTo(140);
    shoot(game);
    expect(game.hud.score).toBe(10_000);
  });
});

describe('waves', () => {
  test('a whole rack is worth 990, and brings a new, lower one over whole shields', () => {
    const game = fireOn(quiet().runTo(138, Button.right), 140)
      .with(new InvaderShot('rolling', 68, 226))
      .run(20);
    expect(scenery(game)).not.toEqual(scenery(start()));
    for (const _ of range(1, 55)) shoot(game);
    game.until('respawning');
    expect(game.hud).toMatchObject({ score: 990, wave: 2, lives: 3 });
    expect(places(game, 'invader')).toEqual([[24, 152]]);
    expect(scenery(game)).toEqual(scenery(start()));
  });

  test.each([
    ...[128, 152, 168, 176, 176, 176, 184, 184, 184, 152, 168].map((y, index) => [index + 1, y]),
    [17, 184],
    [18, 152],
    [999, 184],
  ])('wave %i starts at y %i', (wave, y) => {
    expect(places(start({ wave }).run(), 'invader')).toEqual([[24, y]]);
  });

  test('there is no last wave', () => {
    const game = oneLeft({ wave: 999 });
    shoot(game);
    expect(game.until('playing').hud.wave).toBe(1000);
  });

  test('play runs on for 48 frames after the last kill, and the next wave opens like the first', () => {
    const game = oneLeft();
    const k = shoot(game);
    expect(changes(game, k + 48 + 129, () => game.hud.wave)).toEqual([k + 49]);
    expect(game.phases.slice(2)).toEqual([
      { phase: 'waveCleared', frame: k },
      { phase: 'respawning', frame: k + 49 },
      { phase: 'playing', frame: k + 48 + 129 },
    ]);
  });

  test('after the last kill the cannon can move but not fire', () => {
    const game = oneLeft();
    shoot(game);
    game.run(48, ({ frame }) => Button.right | (frame % 2 ? Button.fire : 0));
    expect([places(game, 'player'), cuesOf(game, 'shot')]).toEqual([[[64, 216]], []]);
  });

  test('a new wave keeps nothing of the last: it plays just as if the game had begun there', () => {
    // By now the last invader is heading left, the lists have moved on, and a shot has been counted.
    const played = only(fireOn(start(), 130), 1, 5);
    launches(played, 260, { caught: true });
    shoot(played);
    played.with(new Saucer('left'), new InvaderShot('plunger', 200, 60)).run(48);
    const fresh = withScore(start({ wave: 2 }), 30);
    const story = (game: Scene) =>
      range(1, 1800).map((frame) => {
        game.run(1, Button.fire);
        if (frame > 400) game.without(InvaderShot);
        return JSON.stringify([game.session.flyers().map(({ kind, x, y }) => [kind, x, y]), game.session.cues]);
      });
    expect(story(played)).toEqual(story(fresh));
    expect(cuesOf(fresh, 'saucer')).not.toEqual([]);
  });

  test('the extra life is not earned again in the next wave', () => {
    const game = withScore(oneLeft(), 1500);
    shoot(game);
    shoot(game.until('playing').without(ShotController));
    expect(game.hud).toMatchObject({ wave: 2, score: 1520, lives: 4 });
  });
});

describe('a death and the last kill together', () => {
  function expectLifeThenWave(game: Scene, h: number) {
    expect(changes(game, h + 108 + 129, () => game.hud)).toEqual([h + 60, h + 109]);
    expect(game.hud).toMatchObject({ lives: 2, wave: 2 });
    expect(game.phases.slice(-3)).toEqual([
      { phase: 'playerExploding', frame: h },
      { phase: 'respawning', frame: h + 60 },
      { phase: 'playing', frame: h + 108 + 129 },
    ]);
    expect([places(game, 'player'), game.seen('invader').length]).toEqual([[[16, 216]], 55]);
  }

  test.each([3, 20, 48])(
    'hit %i frames after the last kill, the player loses a life, then waits for the wave',
    (gap) => {
      const game = oneLeft();
      shoot(game);
      expectLifeThenWave(game, hitCannon(game.run(gap - 3)));
    },
  );

  test.each([1, 10, 11, 12, 44])(
    'a last kill %i frames into a death brings the wave after the life is taken',
    (gap) => {
      const game = oneLeft();
      const h = hitCannon(game);
      shoot(game.run(gap - 1));
      expectLifeThenWave(game, h);
    },
  );

  test('a last kill and a hit on the same frame do both', () => {
    const game = oneLeft()
      .with(new InvaderShot('rolling', 23, 212))
      .run(2);
    expectLifeThenWave(game, shoot(game));
  });

  test('clearing the wave does not save the last cannon', () => {
    const game = oneLeft({ lives: 1 });
    shoot(game);
    const h = hitCannon(game);
    expect([game.until('gameOver').frame, game.hud.wave]).toEqual([h + 60, 1]);
  });
});
