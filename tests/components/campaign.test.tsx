// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { asteroids, createDriver, invaders } from '../../src/engine.ts';
import { fakeStore } from '../scores/rig.ts';
import { loaded, mount, open } from './arcade.tsx';

const shown = (label) => screen.getByText(label).closest('dt').nextElementSibling.textContent;
const settle = () => act(async () => {});
const sent = (store) => store.add.mock.calls.map(([, { player, initials }]) => `${player} ${initials}`);

/** A round of ten seconds, in which the rookie scores, and the first two seconds of game over. */
async function playRound(props) {
  const scores = fakeStore();
  const arcade = await open({ timeLimit: 10, scores, ...props });
  arcade.start();
  arcade.until('gameOver', createDriver('invaders'));
  arcade.advance(120);
  await settle();
  return { ...arcade, scores };
}

describe('a round', () => {
  test('shows its clock, says Time up, and has a table of its own', async () => {
    const scores = fakeStore();
    const arcade = await open({ timeLimit: ' 65 ', lives: 99, scores });
    arcade.start();
    expect(shown('Time')).toBe('1:05');
    arcade.advance(6 * 60);
    expect(shown('Time')).toBe('0:59');
    arcade.until('gameOver', createDriver('invaders'));
    screen.getByRole('heading', { name: 'Time up' });
    const [result] = arcade.onGameOver.mock.calls[0];
    expect(result).toMatchObject({ ended: 'time', ranked: false, options: { timeLimit: 65 } });
    expect(result.buttons).toHaveLength(65 * 60);
    expect(scores.top).toHaveBeenLastCalledWith('invaders/lives-99/time-65');
  });

  test('shows its goal, says You win, and is a plain game again once the prop has gone', async () => {
    const arcade = await open({ goal: 50 });
    arcade.start();
    expect(shown('Goal')).toBe('0050');
    arcade.until('gameOver', createDriver('invaders'));
    screen.getByRole('heading', { name: 'You win' });
    arcade.rerender({ goal: undefined });
    arcade.start();
    arcade.until('gameOver');
    expect(arcade.onGameOver.mock.calls.map(([{ ended, ranked }]) => [ended, ranked])).toEqual([
      ['goal', false],
      ['lives', true],
    ]);
  });
});

describe('a name', () => {
  test.each([
    ['  María   José ', 'María José'],
    ['<img src=x onerror=alert(1)>', '<img src=x onerror=alert(1)>'],
    ['𠮷'.repeat(40), '𠮷'.repeat(32)],
    ['\u202eمريم', 'مريم'],
    ['   ', '---'],
  ])('typed as %j signs as %j, and stays text', async (value, name) => {
    const { scores, root } = await playRound({ signing: 'Name' });
    const field = screen.getByRole('textbox', { name: 'Enter your name' });
    expect(document.activeElement).toBe(field);
    fireEvent.change(field, { target: { value } });
    fireEvent.keyDown(field, { key: 'Enter', code: 'Enter' });
    await settle();
    expect(sent(scores)).toEqual([`1 ${name}`]);
    expect([root.querySelector('bdi').textContent, root.querySelector('img')]).toEqual([name, null]);
  });

  test("has the game's keys as letters, and is not signed by an input method's Enter or typed by a held key", async () => {
    const { handle } = await playRound({ signing: 'name' });
    const field = screen.getByRole('textbox', { name: 'Enter your name' });
    expect(fireEvent.keyDown(field, { key: 'd', code: 'KeyD', repeat: true })).toBe(false);
    for (const key of ['p', 'm', ' ', 'Backspace', 'ArrowLeft'])
      expect(fireEvent.keyDown(field, { key, code: key })).toBe(true);
    fireEvent.keyDown(field, { key: 'Enter', code: 'Enter', isComposing: true });
    expect(handle.phase).toBe('gameOver');
  });

  test('from playerName signs without asking, but not for a second player', async () => {
    const arcade = await playRound({ playerName: 'Maria', players: 2 });
    expect(sent(arcade.scores)).toEqual(['1 Maria']);
    screen.getByRole('group', { name: 'Enter your initials' });
    fireEvent.click(screen.getByRole('button', { name: 'Done' }));
    expect(sent(arcade.scores)).toEqual(['1 Maria', '2 AAA']);
  });
});

describe('with no signing', () => {
  const screens = { gameOver: <p>Your prize</p> };

  test("the host's screen stays until the host moves on, and nothing is sent", async () => {
    const arcade = await playRound({ signing: false, screens });
    arcade.advance(3600);
    for (const key of ['Enter', ' ', 'Escape']) fireEvent.keyDown(arcade.root, { key });
    screen.getByText('Your prize');
    act(() => arcade.handle.quit());
    fireEvent(window, new Event('pagehide'));
    await settle();
    expect([arcade.handle.phase, arcade.handle.highScore > 0, sent(arcade.scores)]).toEqual(['attract', true, []]);
  });

  test('a name that the host gives at game over signs the score, once', async () => {
    const arcade = await playRound({ signing: false, screens });
    for (const playerName of ['Maria', 'Other']) arcade.rerender({ playerName });
    await settle();
    expect(sent(arcade.scores)).toEqual(['1 Maria']);
    screen.getByText('Your prize');
  });

  test('our own game over waits for the visitor, asleep', async () => {
    const arcade = await playRound({ signing: false, playerName: 'Maria' });
    arcade.advance(3600);
    expect([sent(arcade.scores), arcade.handle.actor.getSnapshot().hasTag('asleep')]).toEqual([['1 Maria'], true]);
    fireEvent.click(screen.getByRole('button', { name: 'Play again' }));
    expect(arcade.handle.phase).toBe('respawning');
  });
});

test.each([
  [{ signing: 'full' }, 'signing must be "initials", "name" or false, not "full".'],
  [{ playerName: 'x'.repeat(33) }, 'playerName must be text of at most 32 characters'],
  [{ timeLimit: 5000 }, 'timeLimit must be a whole number from 1 to 3600'],
  [{ images: { ufo: '/logo.svg' } }, 'A name in images must be "small", "medium", "large"'],
  [{ images: { ' Saucer': 7 } }, 'images.saucer must be the address of an image, not 7.'],
])('%j names the valid values, until it is put right', async (props, message) => {
  const arcade = mount(props);
  expect((await screen.findByRole('alert', {}, { timeout: 30_000 })).textContent).toContain(message);
  await act(() => vi.dynamicImportSettled());
  expect(arcade.onError).toHaveBeenCalledOnce();
  arcade.rerender(Object.fromEntries(Object.keys(props).map((name) => [name, undefined])));
  await loaded();
});

test.each([invaders, asteroids])('the docs list each piece of the art of $title, with its size', ({ art }) => {
  const page = readFileSync('docs/campaigns.md', 'utf8');
  for (const [name, poses] of art) {
    const span = (low, high) =>
      Math.max(...poses.map((pose) => pose[high])) - Math.min(...poses.map((pose) => pose[low]));
    expect(page).toContain(`\`${name}\` ${span('left', 'right')} × ${span('top', 'bottom')}`);
  }
});
