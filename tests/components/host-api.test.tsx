// @vitest-environment jsdom
import { act, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { Button } from '../../src/engine.ts';
import { Arcade, type ArcadeControl, useArcade } from '../../src/index.ts';
import { createManualClock } from '../../src/testing/index.ts';
import { loaded, mount, open } from './arcade.tsx';

afterEach(() => vi.unstubAllGlobals());

const untilPhase = (root: HTMLElement, phase: string) =>
  vi.waitFor(
    async () => {
      await act(async () => {});
      expect(root.dataset.phase).toBe(phase);
    },
    { timeout: 30_000 },
  );

let frame = 0;
const shooting = () => (frame++ % 2 ? Button.fire : 0) | (frame % 240 < 120 ? Button.right : Button.left);

/** Collects what would reach the page as an uncaught error. */
function catchUncaught() {
  const errors: string[] = [];
  const queue = queueMicrotask;
  vi.stubGlobal('queueMicrotask', (task) =>
    queue(() => {
      try {
        task();
      } catch (error) {
        errors.push((error as Error).message);
      }
    }),
  );
  return errors;
}

const thrower = (message: string) => () => {
  throw new Error(message);
};

function mountWithHook(shown = true) {
  const clock = createManualClock();
  const seen: ArcadeControl[] = [];
  function Host({ shown }) {
    const arcade = useArcade();
    seen.push(arcade);
    return shown && <Arcade game="invaders" seed={0} clock={clock} ref={arcade.ref} />;
  }
  const page = (shown: boolean) => (
    <StrictMode>
      <Host shown={shown} />
    </StrictMode>
  );
  const { rerender } = render(page(shown));
  return {
    seen,
    now: () => seen.at(-1) as ArcadeControl,
    show: (shown: boolean) => rerender(page(shown)),
    advance: (frames: number, hands?) => act(() => clock.advance(frames, hands)),
  };
}

test("useArcade follows the visitor's game and not the demo, and renders for no mere frame", async () => {
  const { seen, now, show, advance } = mountWithHook();
  expect(now()).toMatchObject({ phase: 'loading', hud: null, highScore: 0 });
  await loaded();
  await act(async () => {});
  let renders = seen.length;
  advance(600);
  expect([now().phase, now().hud, seen.length]).toEqual(['attract', null, renders]);

  act(() => now().start());
  advance(140);
  expect(now()).toMatchObject({ phase: 'playing', hud: { score: 0, lives: 3, wave: 1 } });
  renders = seen.length;
  advance(10);
  expect(seen).toHaveLength(renders);
  advance(200, shooting);
  expect(now().hud?.score).toBeGreaterThan(0);
  expect(now().start).toBe(seen.at(-3)?.start);

  show(false);
  expect(now()).toMatchObject({ phase: 'loading', hud: null });
});

test("useArcade's commands wait for an Arcade that has yet to be rendered", async () => {
  const { now, show } = mountWithHook(false);
  now().start();
  show(true);
  await untilPhase(screen.getByRole('region'), 'respawning');
  expect(now().phase).toBe('respawning');
});

test('calls made while loading are carried out in order', async () => {
  const { handle, root, onPhaseChange } = mount();
  expect([handle.phase, handle.session, handle.highScore]).toEqual(['loading', null, 0]);
  act(() => {
    handle.start();
    handle.pause();
  });
  await untilPhase(root, 'paused');
  expect(onPhaseChange.mock.calls.flat()).toEqual(['attract', 'respawning', 'paused']);
});

test('restart and quit drop a game with no result, in play or paused', async () => {
  const { handle, start, advance, onGameOver } = await open();
  for (const before of [() => {}, handle.pause]) {
    start();
    advance(200);
    act(() => before());
    act(() => handle.restart());
    expect([handle.phase, handle.session?.frame]).toEqual(['respawning', 0]);
    act(() => before());
    act(() => handle.quit());
    expect(handle.phase).toBe('attract');
  }
  expect(onGameOver).not.toHaveBeenCalled();
});

test('restart in attract mode starts a game', async () => {
  const { handle } = await open();
  act(() => handle.restart());
  expect([handle.phase, handle.session?.frame]).toEqual(['respawning', 0]);
});

test('a restart from inside onGameOver starts the next game, and the score is kept as the high score', async () => {
  const onGameOver = vi.fn(() => handle.restart());
  const { handle, start, advance } = await open({ lives: 1, onGameOver });
  start();
  for (let second = 0; second < 600 && onGameOver.mock.calls.length === 0; second++) advance(60, shooting);
  expect(onGameOver).toHaveBeenCalledOnce();
  expect(handle.phase).toBe('respawning');
  const [[{ score }]] = onGameOver.mock.calls as any;
  expect(score).toBeGreaterThan(0);
  expect(handle.highScore).toBe(score);
});

test('a subscriber hears from loading on, until it leaves', async () => {
  const { handle, start } = mount();
  const heard: string[] = [];
  const leave = handle.subscribe(() => heard.push(handle.phase));
  await loaded();
  start();
  leave();
  act(() => handle.pause());
  expect([...new Set(heard)].filter((phase) => phase !== 'loading')).toEqual(['attract', 'respawning']);
});

test('className, style and aria-label go on the root, and follow the props', async () => {
  const { root, rerender } = await open({ className: 'a b', style: { width: 300 }, 'aria-label': 'Our game' });
  expect(screen.getByRole('region', { name: 'Our game' })).toBe(root);
  expect([root.className, root.style.width]).toEqual(['tca a b', '300px']);
  rerender({ className: undefined, style: undefined, 'aria-label': undefined });
  expect(screen.getByRole('region', { name: /invaders/i })).toBe(root);
  expect([root.className, root.style.width]).toEqual(['tca', '']);
  expect(root.style.getPropertyValue('--tca-aspect')).toBe('0.875');
});

test('a screen that is null shows nothing, and the keys still work it', async () => {
  const { root, start, handle } = await open({ screens: { hud: null, pause: null } });
  start();
  act(() => handle.pause());
  expect(root.querySelector('dl, button')).toBeNull();
  act(() => void root.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', code: 'Enter' })));
  expect(handle.phase).toBe('respawning');
});

test('what a callback or a subscriber throws reaches the page, and the game plays on', async () => {
  const names = ['onPhaseChange', 'onScore', 'onGameOver'];
  const errors = catchUncaught();
  const { handle, start, until, onError } = await open({
    lives: 1,
    ...Object.fromEntries(names.map((name) => [name, thrower(name)])),
  });
  const leave = handle.subscribe(thrower('subscriber'));
  start();
  until('gameOver', shooting);
  leave();
  await act(async () => {});
  expect(new Set(errors)).toEqual(new Set([...names, 'subscriber']));
  expect(onError).not.toHaveBeenCalled();
});

test("an onError that throws leaves the host's page standing", async () => {
  const errors = catchUncaught();
  mount({ lives: 0, onError: thrower('onError') });
  expect((await screen.findByRole('alert', {}, { timeout: 30_000 })).textContent).toMatch(/lives/);
  await vi.waitFor(() => expect(errors).toEqual(['onError']));
});
