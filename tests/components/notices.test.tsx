// @vitest-environment jsdom
import { act } from '@testing-library/react';
import { expect, test } from 'vitest';
import { asteroids, defineGame } from '../../src/engine.ts';
import { open } from './arcade.tsx';

const notice = () => [...document.querySelectorAll('[data-part=notice] span')].map(({ textContent }) => textContent);

test.each([
  ['invaders', 1, [['Game over', 'Player 1'], ['Player 2'], []]],
  ['asteroids', 1, [['Game over, player 1', 'Player 2'], []]],
  ['asteroids', 2, [['Player 2'], []]],
])('in %s for two with %i lives, a handover shows %j', async (game, lives, expected) => {
  const arcade = await open({ game, lives, players: 2 });
  arcade.start();
  arcade.until('playing');
  act(() => {
    for (const type of ['playerHit', 'explosionEnded']) arcade.handle.actor.getSnapshot().children.game.send({ type });
  });
  arcade.advance(3);
  const shown = new Set<string>();
  for (let frame = 0; frame < 400; frame += 10) {
    shown.add(JSON.stringify(notice()));
    if (arcade.handle.phase === 'playing') break;
    arcade.advance(10);
  }
  expect([...shown].map((lines) => JSON.parse(lines))).toEqual(expected);
});

test('a ship that has to wait for a clear centre says so within a second, until it comes', async () => {
  let clear = false;
  const game = defineGame({ ...asteroids, id: 'crowded', pace: { ...asteroids.pace, playerMayEnter: () => clear } });
  const arcade = await open({ game });
  arcade.start();
  // The first 128 frames name the player.
  arcade.advance(128 + 30);
  expect(notice()).toEqual([]);
  arcade.advance(30);
  expect(notice()).toEqual(['Waiting for a clear space']);
  clear = true;
  arcade.advance(1);
  expect([arcade.handle.phase, notice()]).toEqual(['playing', []]);
});
