import { describe, expect, test } from 'vitest';
import { Button } from '../../src/engine.ts';
import { Rock } from '../../src/games/asteroids/rock.ts';
import { SaucerTimer } from '../../src/games/asteroids/saucer-timer.ts';
import type { Scene } from '../../src/testing/index.ts';
import {
  cuesOf,
  distinct,
  dodging,
  fire,
  framesOf,
  gaps,
  killShip,
  lull,
  openSpace,
  range,
  rock,
  saucer,
  saucerGoes,
  shoot,
} from './stage.ts';

const names = (cues: readonly { name: string }[]): string[] => cues.map(({ name }) => name);

describe('the heartbeat', () => {
  const calm = (rocks = 1): Scene => lull(rocks).without(SaucerTimer);
  const beats = (game: Scene, after = 0): number[] => framesOf(cuesOf(game, 'beat')).filter((frame) => frame > after);

  test('it is two notes in turn, from the start of the wave', () => {
    const game = calm().run(200);
    expect(names(game.cues)).toEqual(['beat1', 'beat2', 'beat1', 'beat2']);
    expect(beats(game)[0]).toBeOneOf([128, 129]);
  });

  test('it quickens by a frame in every 64, from 52 frames apart to 12', () => {
    const frames = beats(calm().run(3000));
    const due = frames.slice(0, -1).map((frame) => Math.max(52 - Math.floor((frame - 128) / 64), 12));
    expect(gaps(frames)).toEqual(due);
    expect(distinct(gaps(frames))).toEqual(range(12, 52));
  });

  test('the number of rocks makes no difference, and it carries on through hyperspace', () => {
    expect(beats(calm(20).run(600, Button.hyperspace))).toEqual(beats(calm(1).run(600)));
  });

  test('it stops from a death until the ship returns, and comes back no slower', () => {
    const game = calm().run(2600);
    const hit = killShip(game);
    const back = game.until('playing').frame;
    const frames = beats(game.run(100), hit);
    expect(frames[0]).toBeGreaterThanOrEqual(back);
    expect(distinct(gaps(frames))).toEqual([12]);
  });

  test('it stops between waves, and each wave starts it slow again', () => {
    const game = calm().run(2600);
    const hit = shoot(game, game.mix.one(Rock) as Rock);
    game.runTo(hit + 165 + 80);
    const frames = beats(game, hit + 37);
    expect(beats(game, hit)[0]).toBeLessThan(hit + 38);
    expect(frames[0]).toBeGreaterThanOrEqual(hit + 165);
    expect(gaps(frames)).toEqual([52]);
  });

  test('it starts at 52 frames apart whichever frame the wave comes on', () => {
    const game = openSpace().runTo(320 - 166);
    shoot(game, rock('small', 200, 200));
    expect(gaps(beats(game.runTo(320 + 110), 319))[0]).toBe(52);
  });
});

test("the ship's shot and a saucer's sound different", () => {
  const game = fire(openSpace())
    .with(saucer('large', 2, 100))
    .run(80);
  expect(names(game.cues).filter((name) => /shot/i.test(name))).toEqual(['shot', 'saucerShot']);
});

test('the engine rumbles on every frame of thrust, and not for a ship that is away', () => {
  const game = openSpace()
    .run(5, Button.thrust)
    .run(5)
    .run(40, Button.thrust | Button.hyperspace);
  expect(framesOf(cuesOf(game, 'thrust'))).toEqual(range(129, 133));
});

test.each(['large', 'small'] as const)('the %s saucer sounds its own siren for as long as it flies', (size) => {
  const game = openSpace().with(saucer(size, 2, 100));
  const gone = saucerGoes(game);
  const sirens = game.run(20, dodging(game)).cues.filter(({ name }) => name.endsWith('Saucer'));
  expect(framesOf(sirens)).toEqual(range(129, gone - 1));
  expect(new Set(names(sirens))).toEqual(new Set([`${size}Saucer`]));
});

test.each<[string, string, (game: Scene) => unknown]>([
  ['a large rock', 'large', (game) => shoot(game, rock('large', 200, 200))],
  ['a large saucer', 'large', (game) => shoot(game, saucer('large', 200, 200))],
  ['a medium rock', 'medium', (game) => shoot(game, rock('medium', 200, 200))],
  ['a small saucer', 'medium', (game) => shoot(game, saucer('small', 200, 200))],
  ['the ship', 'medium', killShip],
  ['a small rock', 'small', (game) => shoot(game, rock('small', 200, 200))],
])('%s is shot with a %s bang', (_, pitch, blowUp) => {
  const game = openSpace();
  blowUp(game);
  expect(names(game.cues).filter((name) => name.endsWith('Explosion'))).toEqual([`${pitch}Explosion`]);
});

test('a sound comes from where it happened', () => {
  const game = fire(openSpace());
  shoot(game, rock('small', 200, 600));
  expect([cuesOf(game, 'shot'), cuesOf(game, 'smallExplosion')]).toMatchObject([[{ x: 524 }], [{ x: 200 }]]);
});
