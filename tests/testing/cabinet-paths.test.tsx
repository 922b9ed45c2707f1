// @vitest-environment jsdom
import { act } from '@testing-library/react';
import { cabinetPaths, createManualClock } from 'timecapsule-arcade/testing';
import { expect, test } from 'vitest';
import { bricks } from '../../examples/bricks/bricks.ts';
import { SCREENS } from '../../src/machines/cabinet-chart/setup.ts';
import { open } from '../components/arcade.tsx';
import { fakeStore, ten } from '../scores/rig.ts';

const PATHS = cabinetPaths();
const ENDINGS = PATHS.filter(({ steps }) => steps.some(({ screen }) => screen === 'gameOver'));

test('the paths reach every screen but those of runs and names, and each has a description of its own', () => {
  expect(new Set(PATHS.flatMap(({ steps }) => steps.map(({ screen }) => screen)))).toEqual(
    new Set(SCREENS.filter((screen) => !['opening', 'replay', 'share', 'name'].includes(screen))),
  );
  expect(new Set(PATHS.map(({ description }) => description)).size).toBe(PATHS.length);
});

test.each(PATHS)('a page can be walked along $description', async ({ steps }) => {
  const { clock, root, onError } = await open();
  for (const step of steps) {
    act(() => clock.take(step));
    expect(root.querySelector('[data-screen]').dataset.screen).toBe(step.screen);
  }
  expect(onError).not.toHaveBeenCalled();
});

test.each([
  ['Asteroids for two', { game: 'asteroids', players: 2 }],
  ["a host's own game", { game: bricks }],
  ['a menu of games with 99 lives', { game: undefined, lives: 99 }],
])('with %s and a full table, each ending reports its result and sends every high score', async (_, props) => {
  for (const { steps } of ENDINGS) {
    const scores = fakeStore(ten(50_000));
    const { clock, onGameOver, unmount } = await open({ ...props, scores, storage: false });
    for (const step of steps) act(() => clock.take(step));
    unmount();
    await act(async () => {});
    const ends = steps.filter(({ orders }) => orders.some(({ type }) => type === 'reportResult'));
    expect(onGameOver).toHaveBeenCalledTimes(ends.length);
    expect(scores.add).toHaveBeenCalledTimes(ends.flatMap(({ event }) => event.signers).length);
  }
});

test('a step that the page undoes is an error that says where the cabinet is', async () => {
  const { clock, handle } = await open({ onPhaseChange: (phase) => phase === 'respawning' && handle.quit() });
  const [start] = PATHS.find(({ steps }) => steps[0].name === 'start').steps;
  expect(() => act(() => clock.take(start))).toThrow(
    /^After "start" the cabinet should be in {"inGame":"running"}, but is in {"attract"/,
  );
});

test('with no game on the clock, take says what to check', () => {
  expect(() => createManualClock().take(PATHS[0].steps[0])).toThrow(/^No <Arcade> is running on this clock/);
});
