// @vitest-environment jsdom
import { createBrowserInspector } from '@statelyai/inspect';
import { act, render, screen } from '@testing-library/react';
import { useSelector } from '@xstate/react';
import { afterEach, expect, test, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { Button, cabinetMachine } from '../../src/engine.ts';
import { Arcade } from '../../src/index.ts';
import { createManualClock } from '../../src/testing/index.ts';
import { fakeStore } from '../scores/rig.ts';
import { loaded, mount, open } from './arcade.tsx';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const firing = ({ frame }) => (frame % 2) * Button.fire;

test("the handle's actor is null until the code has loaded, and then works with useSelector and waitFor", async () => {
  const { handle, start, until } = mount();
  expect(handle.actor).toBeNull();
  await loaded();
  const Lives = () => <output>{useSelector(handle.actor, ({ context }) => `${context.status.hud.lives} left`)}</output>;
  render(<Lives />);
  const over = waitFor(handle.actor, (snapshot) => snapshot.matches('gameOver'));
  start();
  screen.getByText('3 left');
  until('gameOver');
  screen.getByText('0 left');
  expect((await over).hasTag('gameOver')).toBe(true);
});

test("each game's actor is a child of the cabinet's, and stops when it is replaced or the component goes", async () => {
  const { handle, start, unmount } = await open();
  const { actor } = handle;
  const games = [() => {}, start, () => act(() => handle.restart())].map((step) => {
    step();
    return actor.getSnapshot().children.game;
  });
  const statuses = () => games.map((game) => game.getSnapshot().status);
  for (const game of games) expect(game._parent).toBe(actor);
  expect(statuses()).toEqual(['stopped', 'stopped', 'active']);
  unmount();
  await act(async () => {});
  expect([actor.getSnapshot().status, ...statuses()]).toEqual(Array(4).fill('stopped'));
});

test("the root's persisted snapshot goes through JSON, and its game scores on", async () => {
  const arcade = await open({ lives: 1, scores: fakeStore() });
  arcade.start();
  arcade.until('gameOver', firing);
  arcade.start();
  arcade.until('playing');
  const snapshot = JSON.parse(JSON.stringify(arcade.handle.actor.getPersistedSnapshot()));
  const copy = createActor(cabinetMachine, { snapshot, input: {} }).start();
  const { game } = copy.getSnapshot().children;
  game.send({ type: 'scored', points: 30 });
  expect([copy.getSnapshot().value, game.getSnapshot().context.seats[0].score]).toEqual([{ inGame: 'running' }, 30]);
  copy.stop();
});

test("Stately's inspector is sent every actor, each under its parent, and nothing throws", async () => {
  const posted: any[] = [];
  vi.stubGlobal('requestIdleCallback', (work) => queueMicrotask(work));
  // A stand-in for the page and the window that the inspector opens from it.
  const page = Object.assign(new EventTarget(), { open: () => ({ postMessage: (event) => posted.push(event) }) });
  const { inspect } = createBrowserInspector({ window: page as any });
  page.dispatchEvent(new MessageEvent('message', { data: { type: '@statelyai.connected' } }));
  const arcade = await open({ inspect, lives: 1 });
  arcade.start();
  arcade.until('gameOver', firing);
  await act(async () => {});
  const actors = posted.filter(({ type }) => type === '@xstate.actor');
  const [root, ...others] = actors.filter(({ name }) => name === 'cabinet');
  expect(others).toEqual([]);
  expect(actors.filter(({ name }) => name === 'game').map(({ parentId }) => parentId)).toEqual([
    root.sessionId,
    root.sessionId,
  ]);
  expect(posted.map(({ event }) => event?.type)).toEqual(expect.arrayContaining(['start', 'scored', 'sessionEnded']));
});

test("under reduced motion, the host's pause and resume leave the demo still", async () => {
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: true }));
  const { handle, advance } = await open();
  const { frame } = handle.session;
  act(() => handle.pause());
  act(() => handle.resume());
  advance(60);
  expect(handle.session.frame).toBe(frame);
});

test('a render with the same props does no work, and one with equal inline props sends no event and draws no overlay', async () => {
  const clock = createManualClock();
  const inspect = vi.fn();
  const read = vi.fn(() => 'Points');
  const steady = { clock, inspect, labels: Object.defineProperty({}, 'score', { get: read, enumerable: true }) };
  const { rerender } = render(<Arcade game="invaders" {...steady} />);
  await loaded();
  await act(async () => {});
  vi.clearAllMocks();
  rerender(<Arcade game="invaders" {...steady} />);
  expect(read).not.toHaveBeenCalled();

  // The overlay reads this each time that it renders.
  const hud = vi.fn(() => undefined);
  const screens = Object.defineProperty({}, 'hud', { get: hud, enumerable: true });
  const inline = () => (
    <Arcade
      game="invaders"
      {...steady}
      screens={screens}
      labels={{ score: 'Points' }}
      settings={{}}
      onScore={() => {}}
    />
  );
  rerender(inline());
  expect(hud).toHaveBeenCalled();
  vi.clearAllMocks();
  rerender(inline());
  expect([hud.mock.calls, inspect.mock.calls]).toEqual([[], []]);
});
