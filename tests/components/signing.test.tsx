// @vitest-environment jsdom
import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { open } from './arcade.tsx';

/** Plays a game in which each player scores as given, up to the end of the first 1.5 seconds of game over. */
function play(arcade, scores: number[], start = true) {
  const { actor } = arcade.handle;
  if (start) act(() => actor.send({ type: 'start', players: scores.length }));
  for (const points of scores) {
    arcade.until('playing');
    act(() => {
      const { game } = actor.getSnapshot().children;
      for (const type of ['scored', 'playerHit', 'overrun', 'explosionEnded']) game.send({ type, points });
    });
    arcade.advance(1);
  }
  arcade.until('gameOver');
  arcade.advance(91);
}

function press(...keys: string[]) {
  for (const key of keys) {
    fireEvent.keyDown(document.activeElement, { key, code: key });
    fireEvent.keyUp(document.activeElement, { key, code: key });
  }
}

const letters = () => [...document.querySelectorAll('[data-part=initials] b')].map((each) => each.textContent).join('');
const table = () => screen.getAllByRole('listitem').map(({ textContent }) => textContent);
const isSigning = () => screen.queryByRole('group', { name: 'Enter your initials' }) !== null;

test('two players are told who won, get a rematch by Enter, and are each offered their own initials', async () => {
  const arcade = await open();
  play(arcade, [100, 200]);
  press(...'ann', 'Enter', ...'bob', 'Enter');
  arcade.advance(15 * 60);
  screen.getByText('Player 2 wins');
  screen.getByRole('button', { name: 'Rematch' });

  press('Enter');
  expect(arcade.handle.session.hud.scores).toEqual([0, 0]);
  play(arcade, [400, 300], false);
  press('Enter', 'Enter');
  screen.getByText('Player 1 wins');
  expect(table()).toEqual(['1 ANN 0400', '2 BOB 0300', '3 BOB 0200', '4 ANN 0100']);

  arcade.advance(20 * 60);
  press('Enter');
  expect(arcade.handle.session.hud.scores).toEqual([0]);
});

test('with nothing to sign, two players see a draw, and have a way out that needs no key', async () => {
  const arcade = await open();
  play(arcade, [0, 0]);
  screen.getByText('A draw');
  screen.getByRole('button', { name: 'Rematch' });
  fireEvent.click(screen.getByRole('button', { name: 'Back' }));
  expect(arcade.handle.phase).toBe('attract');
});

test.each([
  [['j', 'o'], 'JO-'],
  [['Backspace', 'j', 'o'], 'JO-'],
  [['ArrowRight', 'ArrowRight', 'Backspace'], 'BO-'],
  [['ArrowRight', 'ArrowRight', 'Backspace', 'Backspace', 'Backspace', 'Backspace'], '---'],
  [['j', 'o', 'e', 'Backspace', 'y'], 'JOY'],
  [['ArrowRight', 'i'], 'BIB'],
])('over BOB, %j signs %s', async (keys, signed) => {
  const arcade = await open();
  play(arcade, [100]);
  press(...'bob', 'Enter');
  play(arcade, [200]);
  press(...keys, 'Enter');
  expect(table()[0]).toBe(`1 ${signed} 0200`);
});

test('any letter is one tap, from the alphabet on screen', async () => {
  play(await open(), [100]);
  for (const name of ['M', 'Q', 'Erase', 'A', 'X']) fireEvent.click(screen.getByRole('button', { name }));
  expect(letters()).toBe('MAX');
});

test('a thrust that is still held from the last life rolls nothing, and a new press that is held rolls on', async () => {
  const arcade = await open({ game: 'asteroids' });
  const up = (repeat) => fireEvent.keyDown(arcade.root, { key: 'ArrowUp', code: 'ArrowUp', repeat });
  arcade.start();
  up(false);
  play(arcade, [100], false);
  up(true);
  expect(letters()).toBe('AAA');
  for (const repeat of [false, true, true]) up(repeat);
  expect(letters()).toBe('DAA');
});

test('Up changes the letter that Tab has reached', async () => {
  play(await open(), [100]);
  act(() => screen.getByRole('button', { name: 'Letter 3: next' }).focus());
  press('ArrowUp', 'ArrowLeft', 'ArrowDown');
  expect(letters()).toBe('A-B');
});

test.each(['before', 'after'])('the 15 seconds wait for a visitor who leaves %s the initials come', async (when) => {
  const arcade = await open();
  const leave = () => act(() => screen.getByRole('textbox').focus());
  if (when === 'before') arcade.onGameOver.mockImplementation(() => screen.getByRole('textbox').focus());
  play(arcade, [100]);
  leave();
  fireEvent.pointerOver(arcade.root);
  arcade.advance(60 * 60);
  act(() => arcade.root.focus());
  arcade.advance(14 * 60);
  expect(isSigning()).toBe(true);
  arcade.advance(61);
  expect(isSigning()).toBe(false);
});
