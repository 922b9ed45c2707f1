import { expect, test } from 'vitest';
import { Button, createDriver, type FlyerView, invaders } from '../../src/engine.ts';
import { cuesOf, emptySky, framesOf, places, quiet, start } from './stage.ts';

const rookie = () => createDriver(invaders, 'rookie');

/** Where a rookie steers when it sees just these, each given by its x. */
function steers({ cannon = 96, rack = [] as number[], shields = [32, 77, 122, 167] }): string {
  const see = (kind: string, x: number, y: number, width: number): FlyerView => ({
    id: 1,
    kind,
    x,
    y,
    width,
    height: 8,
  });
  const flyers = [
    see('player', cannon, 216, 16),
    ...rack.map((x) => see('invader', x, 128, 16)),
    ...shields.map((x) => see('shield', x, 192, 22)),
  ];
  const buttons = rookie()({ frame: 200, phase: 'playing', hud: start().hud, banner: null, flyers: () => flyers });
  return ['nowhere', 'left', 'right', 'both ways'][buttons & (Button.left | Button.right)] as string;
}

test('the rookie heads for the nearest invader', () => {
  expect(steers({ rack: [56, 104] })).toBe('right');
  expect(steers({ rack: [60, 150] })).toBe('left');
});

test('it stays put right under an invader', () => {
  expect(steers({ rack: [56, 96, 104] })).toBe('nowhere');
});

test('it passes over a nearer invader that a shield hides', () => {
  expect(steers({ rack: [80, 150] })).toBe('right');
});

test('it finds the gaps from the shields that it sees', () => {
  expect(steers({ rack: [80, 150], shields: [] })).toBe('left');
  expect(steers({ rack: [56, 104], shields: [100] })).toBe('left');
});

test('a shield hides what is over its first and last pixel, and no more', () => {
  expect([68, 69, 90, 91].map((x) => steers({ rack: [x] }))).toEqual(['left', 'nowhere', 'nowhere', 'left']);
});

test('it stays put when every invader is hidden, or there is none', () => {
  expect([steers({ rack: [36, 80, 125] }), steers({})]).toEqual(['nowhere', 'nowhere']);
});

test('it does not chase an invader that the cannon cannot get under', () => {
  expect(steers({ cannon: 180, rack: [196, 150] })).toBe('left');
});

test('it presses nothing while there is no cannon', () => {
  expect(rookie()(start().runTo(100).session)).toBe(0);
});

test('it fires whenever the gun is ready', () => {
  const game = emptySky().runTo(320, rookie());
  expect(framesOf(cuesOf(game, 'shot'))).toEqual([130, 191, 252, 313]);
  expect(places(game, 'player')).toEqual([[16, 216]]);
});

test('left in peace, it shoots down most of the rack', () => {
  const game = quiet().until((now) => now.phase === 'waveCleared' || now.phase === 'playerExploding', {
    hands: rookie(),
  });
  expect(cuesOf(game, 'invaderKilled').length).toBeGreaterThan(27);
});

test('the invaders shoot at it as at any player, and get it in the end', () => {
  const game = start().until('gameOver', { hands: rookie() });
  expect(cuesOf(game, 'cannonHit').length).toBeGreaterThan(1);
});
