// @vitest-environment jsdom
import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { bricks } from '../../examples/bricks/bricks.ts';
import { defineGame, invaders } from '../../src/engine.ts';
import { loaded, mount, open } from './arcade.tsx';

afterEach(() => vi.useRealTimers());

const OFFLINE = new TypeError('Failed to fetch dynamically imported module: https://example.test/game.js');
const message = async () => (await screen.findByRole('alert', {}, { timeout: 30_000 })).textContent;
const pass = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));

test.each([
  ['its button', () => fireEvent.click(screen.getByRole('button', { name: 'Try again' })), 'attract'],
  ['a click on the words', () => fireEvent.click(screen.getByRole('alert')), 'attract'],
  ['Enter', ({ root }) => fireEvent.keyDown(root, { key: 'Enter' }), 'attract'],
  ['start()', ({ start }) => start(), 'respawning'],
])('a game that did not load says so in plain words, and %s tries again', async (_, retry: any, phase) => {
  const game = vi.fn().mockRejectedValueOnce(OFFLINE).mockResolvedValue(bricks);
  const arcade = mount({ game });
  expect(await message()).toBe('The game did not load. Try again, or reload the page.');
  expect(arcade.onError.mock.calls).toEqual([[OFFLINE]]);
  retry(arcade);
  await act(() => vi.dynamicImportSettled());
  expect([arcade.root.dataset.phase, screen.queryByRole('alert')]).toEqual([phase, null]);
});

test('the words of a failed load are labels', async () => {
  mount({ game: () => Promise.reject(OFFLINE), labels: { loadFailed: 'Raté.', tryAgain: 'Encore' } });
  expect(await message()).toBe('Raté.');
  screen.getByRole('button', { name: 'Encore' });
});

test('a slow inline game function under a parent that renders ten times a second is called once', async () => {
  const arcade = await open();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const slowLoad = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 2000, bricks)));
  for (let render = 0; render < 50; render++) {
    arcade.rerender({ game: () => slowLoad() });
    await pass(100);
  }
  expect(slowLoad).toHaveBeenCalledOnce();
  screen.getByRole('heading', { name: bricks.title });
});

test('a later call of an inline game function that fails, or gives the same game, leaves a running game alone', async () => {
  const load = vi.fn().mockResolvedValueOnce(bricks).mockRejectedValueOnce(OFFLINE).mockResolvedValue(bricks);
  const inline = () => ({ game: () => load() });
  const arcade = await open(inline());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  arcade.start();
  const { session } = arcade.handle;
  for (const calls of [2, 3]) {
    arcade.rerender(inline());
    await pass(500);
    expect([load.mock.calls.length, arcade.handle.phase]).toEqual([calls, 'respawning']);
  }
  expect(arcade.handle.session).toBe(session);
  expect(arcade.onError).not.toHaveBeenCalled();
});

test('an inline game function that closes over another game brings that game', async () => {
  const inline = (game) => ({ game: async () => game });
  const arcade = await open(inline(invaders));
  arcade.rerender(inline(bricks));
  await screen.findByRole('heading', { name: bricks.title }, { timeout: 30_000 });
});

test("after a game's own code throws, trying again brings attract mode and not the broken game", async () => {
  let broken = false;
  const game = defineGame({
    ...bricks,
    player(mix) {
      if (broken) throw new Error('No paddle.');
      return bricks.player(mix);
    },
  });
  const arcade = await open({ game });
  broken = true;
  arcade.start();
  arcade.advance(600);
  expect(await message()).toBe('No paddle.');
  expect(arcade.onError).toHaveBeenCalledOnce();
  broken = false;
  fireEvent.click(screen.getByRole('button', { name: 'Try again' }));
  await loaded();
  expect(arcade.handle.phase).toBe('attract');
});
