// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { Button, createSession, encodeRun } from '../../src/engine.ts';
import { Arcade } from '../../src/index.ts';
import { createManualClock } from '../../src/testing/index.ts';
import { loaded, open } from '../components/arcade.tsx';
import FORMAT_1 from './format-1.json';
import { fakeStore, PREFIX } from './rig.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const MESSAGE = /board is offline/;
const settle = () => act(async () => {});
const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const lines = () => screen.queryAllByRole('listitem').map(({ textContent }) => textContent.replace(/ 0+/, ' '));
const hiScore = () => Number(screen.getByText('Hi-score').closest('dt').nextElementSibling.textContent);
const stored = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(`${PREFIX}score:`))
    .map((key) => ({ table: key.split(':')[2], ...JSON.parse(localStorage.getItem(key)) }));

function press({ root }, ...keys: string[]) {
  for (const key of keys) fireEvent.keyDown(root, { key });
}

/** Stands and fires until the game is over, and waits for the initials. */
function lose(arcade) {
  arcade.until('gameOver', () => (arcade.handle.session.frame % 2) * Button.fire);
  arcade.advance(100);
  screen.getByRole('group', { name: 'Enter your initials' });
  return arcade.onGameOver.mock.lastCall[0];
}

async function play(arcade, initials = 'ADA') {
  arcade.start();
  const result = lose(arcade);
  press(arcade, ...initials, 'Enter');
  await settle();
  return result;
}

function toggle(setting: RegExp) {
  click('Settings');
  click(setting);
  click('Back');
}

test('a signed score is in the table at once, and is the hi-score of the next visit', async () => {
  const { score, ranked } = await play(await open());
  expect(ranked).toBe(true);
  expect(lines()).toEqual([`1 ADA ${score}`]);
  cleanup();
  await open();
  expect(hiScore()).toBe(score);
});

test('two players sign in turn, each for their own score', async () => {
  const store = fakeStore();
  const arcade = await open({ players: 2, scores: store });
  arcade.start();
  const { scores } = lose(arcade);
  press(arcade, ...'ONE', 'Enter', ...'TWO', 'Enter');
  await settle();
  expect(store.add.mock.calls.map(([, entry]) => entry)).toMatchObject([
    { player: 1, initials: 'ONE', score: scores[0] },
    { player: 2, initials: 'TWO', score: scores[1] },
  ]);
  expect(lines()).toHaveLength(2);
});

test.each([
  ['the component unmounts', cleanup],
  ['the tab closes', () => fireEvent(window, new Event('pagehide'))],
  ['the host starts another game', (arcade) => arcade.start()],
])('if %s during initials, the score is kept and sent once, with the letters so far', async (_, leave: any) => {
  const store = fakeStore();
  const arcade = await open({ scores: store });
  arcade.start();
  const { score } = lose(arcade);
  press(arcade, 'J', 'O');
  expect(stored()).toMatchObject([{ initials: 'JO-', score }]);
  leave(arcade);
  await settle();
  expect(store.entries).toEqual([{ initials: 'JO-', score }]);
  cleanup();
  await settle();
  expect(store.add).toHaveBeenCalledOnce();
});

test('a game slowed for a while goes unranked into a table of its own, and still replays', async () => {
  const arcade = await open({
    scores: { ...fakeStore(), top: async (table) => [{ initials: 'X', score: table.length }] },
  });
  arcade.start();
  arcade.advance(300);
  for (let turn = 0; turn < 2; turn++) {
    act(() => arcade.handle.pause());
    toggle(/Slower speed/);
    click('Resume');
    arcade.advance(100, Button.right);
    await settle();
    expect(hiScore()).toBe('invaders/slow'.length);
  }
  const result = lose(arcade);
  expect(result.ranked).toBe(false);
  expect(stored()).toMatchObject([{ table: 'invaders/slow', score: result.score }]);
  const session = createSession({ game: result.game, ...result.options });
  for (const buttons of result.buttons) session.step(buttons);
  expect([session.phase, session.hud.score]).toEqual(['gameOver', result.score]);

  press(arcade, 'Enter', 'Backspace');
  click('High scores');
  await settle();
  expect(lines()).toEqual([`1 X ${'invaders'.length}`]);
});

test('other lives or another wave make another table, as soon as the props change', async () => {
  const arcade = await open({ lives: 1, wave: 2 });
  const { score, ranked } = await play(arcade);
  expect([ranked, stored()[0].table]).toEqual([false, 'invaders/lives-1/wave-2']);
  arcade.advance(20 * 60 + 1);
  expect(hiScore()).toBe(score);
  arcade.rerender({ lives: 3, wave: 1 });
  expect(hiScore()).toBe(0);
});

test("under lockSettings a visitor's stored slower speed does not count, and cannot be switched on", async () => {
  for (const [key, value] of Object.entries(FORMAT_1)) localStorage.setItem(key, value);
  const arcade = await open({ lockSettings: true });
  expect(hiScore()).toBe(12340);
  press(arcade, 'Backspace');
  toggle(/Slower speed/);
  expect((await play(arcade)).ranked).toBe(true);
});

test('with storage off, localStorage is not so much as looked at, and the table lasts for the visit', async () => {
  // An earlier test's cabinet may still be storing its run.
  await vi.dynamicImportSettled();
  await encodeRun({ game: 'invaders', options: {}, buttons: new Uint8Array(100_000) });
  const look = vi.spyOn(globalThis, 'localStorage', 'get');
  const arcade = await open({ storage: false });
  press(arcade, 'm');
  const { score } = await play(arcade);
  expect(lines()).toEqual([`1 ADA ${score}`]);
  expect(look).not.toHaveBeenCalled();

  arcade.rerender({ storage: true });
  press(arcade, 'm');
  expect(look).toHaveBeenCalled();
  expect(stored()).toMatchObject([{ initials: 'ADA', score }]);
});

test.each(['getItem', 'setItem'] as const)('a whole game plays when %s throws', async (method) => {
  localStorage.setItem(`${PREFIX}setting:look`, '{');
  vi.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('No.');
  });
  const arcade = await open();
  const { score } = await play(arcade);
  expect(lines()).toEqual([`1 ADA ${score}`]);
  expect(arcade.onError).not.toHaveBeenCalled();
});

test('a store that arrives late, is changed or is taken away is followed with no frame passing', async () => {
  const arcade = await open();
  for (const score of [700, 300, 0]) {
    arcade.rerender({ scores: score ? fakeStore([{ initials: 'X', score }]) : undefined });
    await settle();
    expect(hiScore()).toBe(score);
  }
});

test("a store that arrives after a game is sent that game's score", async () => {
  const arcade = await open();
  const { score } = await play(arcade);
  const store = fakeStore();
  arcade.rerender({ scores: store });
  await settle();
  expect(store.entries).toEqual([{ initials: 'ADA', score }]);
  expect(lines()).toEqual([`1 ADA ${score}`]);
});

test('an inline store that renders its host again is not asked without end', async () => {
  const clock = createManualClock();
  let asked = 0;
  function Host() {
    const [, setAsked] = useState(0);
    const top = async () => {
      if (++asked < 20) setAsked(asked);
      return [{ initials: 'X', score: 700 }];
    };
    return <Arcade game="invaders" clock={clock} scores={{ top, add: async () => {} }} />;
  }
  render(<Host />);
  await loaded();
  for (let turn = 0; turn < 5; turn++) await settle();
  expect(hiScore()).toBe(700);
  expect(asked).toBeLessThanOrEqual(2);
});

test('a store that hangs holds up no game, and its message shows with no frame passing', async () => {
  const arcade = await open();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const hang = () => new Promise(() => {});
  arcade.rerender({ scores: { top: hang, add: hang } });
  const { score } = await play(arcade);
  expect(screen.queryByText(MESSAGE)).toBeNull();
  await act(() => vi.advanceTimersByTimeAsync(5000));
  screen.getByText(MESSAGE);
  expect(lines()).toEqual([`1 ADA ${score}`]);
});

test('initials show as text, whatever they hold, and are cut at 32 characters', async () => {
  const entries = ['<img src=x onerror=alert(1)>', 'W'.repeat(9999)].map((initials) => ({ initials, score: 5 }));
  const arcade = await open({ scores: fakeStore(entries) });
  press(arcade, 'Backspace');
  click('High scores');
  await settle();
  expect(lines()).toEqual(['1 <img src=x onerror=alert(1)> 5', `2 ${'W'.repeat(32)} 5`]);
  expect(arcade.root.querySelector('img')).toBeNull();
});
