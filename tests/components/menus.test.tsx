// @vitest-environment jsdom
import { act, fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { open } from './arcade.tsx';

const button = (name: string | RegExp) => screen.getByRole('button', { name });
const click = (name: string | RegExp) => userEvent.click(button(name));
const keys = userEvent.keyboard;
const store = (table: string, initials: string) =>
  localStorage.setItem(`timecapsule-arcade:score:${table}:1`, JSON.stringify({ version: 1, initials, score: 990 }));

test('High scores names its table, and Left, Right and a click turn to every other', async () => {
  store('asteroids', 'AST');
  store('invaders/slow', 'SLO');
  await open({ game: undefined });
  await click('Menu');
  await click('High scores');
  const seen = () => [
    document.querySelector('.tca-value').textContent.trim(),
    document.querySelector('bdi')?.textContent,
  ];
  const tables = [seen()];
  for (const turn of [
    () => keys('{ArrowRight}'),
    () => click('Asteroids'),
    () => keys('{ArrowRight}{ArrowRight}{ArrowLeft}'),
  ]) {
    await turn();
    tables.push(seen());
  }
  expect(tables).toEqual([
    ['Space Invaders', undefined],
    ['Asteroids', 'AST'],
    ['Space Invaders · Slower speed', 'SLO'],
    ['Asteroids · Slower speed', undefined],
  ]);
});

test("the host's options are in a table's name, and with locked settings there is no other to turn to", async () => {
  await open({ lives: 5, wave: 3, lockSettings: true });
  await click('Menu');
  await click('High scores');
  await keys('{ArrowRight}');
  screen.getByText('Space Invaders · Lives: 5 · Wave 3');
  expect(screen.getAllByRole('button')).toEqual([button('Back')]);
});

test('Settings says at once that a slower game leaves the table, and goes on saying so once it has', async () => {
  const arcade = await open();
  const says = () => screen.queryByText('Slow games have their own table.') !== null;
  arcade.start();
  await keys('p');
  await click('Settings');
  expect(says()).toBe(false);
  await click(/Slower/);
  expect(says()).toBe(true);
  await keys('p');
  arcade.advance(5);
  await keys('p');
  await click('Settings');
  await click(/Slower/);
  expect([button(/Slower/).textContent, says()]).toEqual(['Slower speed Off', true]);
});

test('Left and Right change a value and leave the cursor, and the volume stops at each end', async () => {
  await open();
  await click('Menu');
  await click('Settings');
  await keys('{ArrowRight}{ArrowDown}');
  expect(button(/Sound/).textContent).toBe('Sound Off');
  const volumes = [];
  for (const key of 'Left Left Left Right Right Right Right Right'.split(' ')) {
    await keys(`{Arrow${key}}`);
    volumes.push(Number(/\d+/.exec(document.activeElement.textContent)));
  }
  expect(volumes).toEqual([40, 20, 20, 40, 60, 80, 100, 100]);
  fireEvent.click(button(/Volume/).querySelector('[data-by="-1"]'));
  await keys('{ArrowDown}{ArrowLeft}');
  expect([button(/Volume/).textContent, button(/Look/).textContent]).toEqual(['Volume 80%', 'Look 3d']);
});

test('Space takes the default button, and does not go on to fire', async () => {
  const arcade = await open();
  await click('Menu');
  await keys(' ');
  arcade.until('playing');
  await keys('p{ >}');
  arcade.advance(3);
  expect(arcade.handle.phase).toBe('playing');
  expect(arcade.handle.session.flyers().filter(({ kind }) => kind === 'playerShot')).toEqual([]);
});

test('Back returns the cursor to the button that it left, until the menu is closed', async () => {
  const arcade = await open();
  await click('Menu');
  for (const name of ['High scores', 'Settings', 'Controls']) {
    await click(name);
    await keys('{Escape}');
    expect(document.activeElement).toBe(button(name));
  }
  arcade.start();
  await keys('p');
  await click('Controls');
  await click('Back');
  expect(document.activeElement).toBe(button('Controls'));
  await keys('pp{Enter}');
  expect(arcade.handle.phase).toBe('respawning');
});

test('M shows that the sound is off, and pause says who is up', async () => {
  const arcade = await open({ players: 2 });
  arcade.start();
  await keys('m');
  screen.getByText('Muted');
  await keys('mp');
  expect(screen.queryByText('Muted')).toBeNull();
  expect(document.querySelector('[data-part=page]').textContent).toMatch(/^PausedPlayer 1/);
});

test('a key that is held as the game resumes counts, and a tap in the menu does not', async () => {
  const arcade = await open();
  const cannon = () => arcade.handle.session.flyers().find(({ kind }) => kind === 'player').x;
  arcade.start();
  arcade.until('playing');
  const x = cannon();
  await keys('p[ArrowRight]p');
  arcade.advance(5);
  expect(cannon()).toBe(x);
  await keys('p[ArrowRight>]p');
  arcade.advance(5);
  expect(cannon()).toBe(x + 5);
});

test('a held Down is one press of hyperspace', async () => {
  const arcade = await open({ game: 'asteroids', lives: 1 });
  arcade.start();
  arcade.until('playing');
  await keys('[ArrowDown>]');
  act(() => arcade.clock.until('gameOver', { limit: 200_000 }));
  const [{ buttons }] = arcade.onGameOver.mock.lastCall;
  expect(buttons.filter((held) => held !== 0)).toHaveLength(1);
});

test('with the picture left to the host, Settings offers no look', async () => {
  const { handle } = await open({ renderer: 'none' });
  for (const screen of ['menu', 'settings']) act(() => handle.actor.send({ type: 'open', screen }));
  screen.getByRole('button', { name: /Hold to fire/ });
  expect(screen.queryByRole('button', { name: /Look/ })).toBeNull();
});
