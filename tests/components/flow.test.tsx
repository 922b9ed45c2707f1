// @vitest-environment jsdom
import { act, fireEvent, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { createDriver, createSession, invaders } from '../../src/engine.ts';
import { scene } from '../../src/testing/index.ts';
import { loaded, mount, open } from './arcade.tsx';

const cannon = ({ handle }) => handle.session.flyers().find(({ kind }) => kind === 'player');

test('the demo plays and scores, round and round, and tells the host none of it', async () => {
  const arcade = await open();
  expect(arcade.handle.session?.flyers().filter(({ kind }) => kind === 'invader').length).toBeGreaterThan(40);
  arcade.advance(600);
  expect(arcade.handle.session?.hud.score).toBeGreaterThan(0);
  arcade.advance(6000);
  expect(arcade.onPhaseChange.mock.calls).toEqual([['attract']]);
  expect(arcade.onScore).not.toHaveBeenCalled();
  expect(arcade.onGameOver).not.toHaveBeenCalled();
});

test.each(['invaders', 'asteroids'] as const)(
  'the demo of %s opens 3.5 seconds into the game that the rookie would play',
  async (game) => {
    const { handle } = await open({ game, seed: 5 });
    const same = scene({ game, seed: 5, lives: 1 }).run(210, createDriver(game));
    expect([handle.session?.phase, handle.session?.flyers()]).toEqual(['playing', same.session.flyers()]);
  },
);

test('attract mode goes from the demo to the score table, how to play and a new demo', async () => {
  const arcade = await open();
  const demo = arcade.handle.session;
  const seen = new Set();
  while (arcade.handle.session === demo) {
    arcade.advance(60);
    for (const words of ['30 points', 'How to play']) if (screen.queryByText(words)) seen.add(words);
  }
  expect([...seen]).toEqual(['30 points', 'How to play']);
  expect(demo?.frame).toBeLessThanOrEqual(40 * 60);
});

test('it takes no focus unasked, and hears Enter only once it has it', async () => {
  const { root } = await open();
  await user.keyboard('{Enter}');
  expect(root.dataset.phase).toBe('attract');
  await user.tab();
  await user.keyboard('{Enter}');
  expect(root.dataset.phase).toBe('respawning');
});

test('a click starts a game and takes the focus', async () => {
  const { root } = await open();
  await user.click(await loaded());
  expect(root.dataset.phase).toBe('respawning');
  expect(document.activeElement).toBe(root);
});

test('a held arrow moves the cannon a pixel a frame', async () => {
  const arcade = await open();
  arcade.start();
  arcade.until('playing');
  fireEvent.keyDown(arcade.root, { key: 'ArrowRight', code: 'ArrowRight' });
  arcade.advance(20);
  fireEvent.keyUp(arcade.root, { key: 'ArrowRight', code: 'ArrowRight' });
  arcade.advance(20);
  expect(cannon(arcade).x).toBe(36);
});

test('a whole game reports each phase, each score and one result that the engine can replay', async () => {
  const arcade = await open({ lives: 2, seed: 7 });
  const rookie = createDriver(invaders);
  arcade.start();
  arcade.until('gameOver', () => rookie(arcade.handle.session as any));
  expect(screen.getByRole('heading', { name: 'Game over' })).toBeTruthy();
  arcade.until('attract');

  const life = ['respawning', 'playing', 'playerExploding'];
  expect(arcade.onPhaseChange.mock.calls.flat()).toEqual(['attract', ...life, ...life, 'gameOver', 'attract']);
  expect(arcade.onGameOver).toHaveBeenCalledOnce();
  const [result] = arcade.onGameOver.mock.calls[0];
  expect(result).toMatchObject({
    game: 'invaders',
    ranked: false,
    options: { seed: 7, lives: 2, wave: 1, players: 1 },
  });
  expect(arcade.onScore.mock.lastCall?.[0].score).toBe(result.score);

  const replay = createSession({ game: result.game, ...result.options });
  for (const buttons of result.buttons) replay.step(buttons);
  expect([replay.phase, replay.hud.score]).toEqual(['gameOver', result.score]);
});

test('mashing Enter and Space does not skip game over, but Enter after a rest plays again', async () => {
  const arcade = await open({ lives: 1 });
  arcade.start();
  arcade.until('gameOver');
  for (let mash = 0; mash < 20; mash++) {
    await user.keyboard('{Enter} ');
    arcade.advance(10);
  }
  expect(arcade.root.dataset.phase).toBe('gameOver');
  arcade.advance(100);
  await user.keyboard('{Enter}');
  expect(arcade.root.dataset.phase).toBe('respawning');
});

test('P pauses, nothing moves, and the menu can be worked with the arrows', async () => {
  const arcade = await open();
  arcade.start();
  arcade.advance(200);
  await user.keyboard('P');
  arcade.advance(200);
  expect([arcade.root.dataset.phase, arcade.handle.session?.frame]).toEqual(['paused', 200]);
  await user.keyboard('{ArrowDown}{Enter}');
  expect([arcade.root.dataset.phase, arcade.handle.session?.frame]).toEqual(['respawning', 0]);
  expect(document.activeElement).toBe(arcade.root);
});

test('quitting returns to attract mode with no result', async () => {
  const arcade = await open();
  arcade.start();
  await user.keyboard('{Escape}');
  await user.click(screen.getByRole('button', { name: 'Quit' }));
  expect(arcade.root.dataset.phase).toBe('attract');
  expect(arcade.onGameOver).not.toHaveBeenCalled();
});

test('losing the focus pauses the game and lets go of the keys', async () => {
  const arcade = await open();
  arcade.start();
  arcade.until('playing');
  fireEvent.keyDown(arcade.root, { key: 'ArrowRight', code: 'ArrowRight' });
  await user.click(screen.getByRole('textbox'));
  expect(arcade.root.dataset.phase).toBe('paused');
  act(() => arcade.handle.resume());
  arcade.advance(10);
  expect(cannon(arcade).x).toBe(16);
});

test('a start asked for while loading is not lost', async () => {
  const arcade = mount();
  expect([arcade.handle.phase, arcade.handle.session]).toEqual(['loading', null]);
  arcade.start();
  await screen.findByText('Wave 1');
  expect(arcade.handle.phase).toBe('respawning');
});

test('a parent that renders again keeps the game, and its newest callback is called', async () => {
  const arcade = await open({ lives: 1 });
  arcade.start();
  const { session } = arcade.handle;
  const onGameOver = vi.fn();
  arcade.rerender({ onGameOver });
  arcade.until('gameOver');
  expect(arcade.handle.session).toBe(session);
  expect([onGameOver.mock.calls.length, arcade.onGameOver.mock.calls.length]).toEqual([1, 0]);
});

test("the handle's session cannot be stepped", async () => {
  const { handle } = await open();
  expect(handle.session).not.toHaveProperty('step');
});
