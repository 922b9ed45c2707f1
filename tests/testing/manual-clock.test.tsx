// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { Arcade } from 'timecapsule-arcade';
import { Button } from 'timecapsule-arcade/engine';
import { createManualClock } from 'timecapsule-arcade/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { loaded, open } from '../components/arcade.tsx';

afterEach(() => vi.restoreAllMocks());

test.each(['invaders', 'asteroids'] as const)("a host's test reaches the end of %s with no warning", async (game) => {
  const warnings = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const [clock, onGameOver] = [createManualClock(), vi.fn()];
  render(<Arcade game={game} seed={1} onGameOver={onGameOver} />, { wrapper: clock.wrapper });
  fireEvent.click(await loaded());
  act(() => clock.until('gameOver'));
  expect(onGameOver).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ game }));
  expect(warnings.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('inside the wrapper a game is on the clock from the moment that its buttons show', async () => {
  const clock = createManualClock();
  const { container } = render(<Arcade game="invaders" />, { wrapper: clock.wrapper });
  // As Testing Library does while it waits.
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  await new Promise((shown) => new MutationObserver(shown).observe(container, { childList: true, subtree: true }));
  vi.unstubAllGlobals();
  expect(() => clock.until('attract')).not.toThrow();
});

test('one clock moves every game inside its wrapper, with the buttons given', async () => {
  const clock = createManualClock();
  const [first, second] = [createRef<any>(), createRef<any>()];
  const games = [
    <Arcade key={1} game="invaders" ref={first} />,
    <Arcade key={2} game="invaders" seed={0} ref={second} />,
  ];
  render(games, { wrapper: clock.wrapper });
  await act(() => vi.dynamicImportSettled());
  const demoFrame = second.current.session.frame;
  act(() => first.current.start());
  act(() => clock.until('playing'));
  act(() => clock.advance(10, Button.right));
  expect(first.current.session.flyers().find(({ kind }) => kind === 'player').x).toBe(26);
  expect(second.current.session.frame - demoFrame).toBe(139);
});

test('until takes a condition of the session, and at its limit tells what happened instead', async () => {
  const { clock, start, handle } = await open();
  start();
  act(() => clock.until(({ frame }) => frame === 50));
  expect(handle.session?.frame).toBe(50);
  expect(() => act(() => clock.until('gameOver', { limit: 100 }))).toThrow(
    'Waited 100 frames for gameOver, and that is the limit. It was respawning from frame 50, then playing from frame 129.',
  );
});

test('a game that nobody started is waited for only until attract mode rests, and the error says to start one', async () => {
  const { clock } = await open();
  expect(() => act(() => clock.until('gameOver'))).toThrow(/^Waited 7200 frames .* no game was started/);
});

test('with no game on the clock, or a paused one, until says what to check', async () => {
  const { clock, start, handle } = await open();
  start();
  act(() => handle.pause());
  expect(() => clock.until('gameOver')).toThrow(/^No <Arcade> is running on this clock.* not paused/);
  act(() => handle.resume());
  cleanup();
  expect(() => clock.until('gameOver')).toThrow(/^No <Arcade> is running on this clock/);
});

test('the inspect prop hears both machines, and the newest function is the one called', async () => {
  const [early, late] = [[], []] as string[][];
  const into = (list) => (news) => news.type === '@xstate.event' && list.push(`${news.actorRef.id} ${news.event.type}`);
  const arcade = await open({ inspect: into(early) });
  expect(early).toEqual(expect.arrayContaining(['cabinet xstate.init', 'game capsuleOpened']));
  arcade.rerender({ inspect: into(late) });
  arcade.start();
  arcade.until('playing');
  expect(late).toEqual(expect.arrayContaining(['cabinet start', 'game xstate.init', 'game capsuleOpened']));
  expect(early).not.toContain('cabinet start');
  expect(screen.getByText('Wave 1')).toBeTruthy();
});
