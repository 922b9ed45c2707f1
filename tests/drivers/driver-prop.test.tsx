// @vitest-environment jsdom
import { act, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { bricks } from '../../examples/bricks/bricks.ts';
import { Button, createDriver, invaders } from '../../src/engine.ts';
import { scene } from '../../src/testing/index.ts';
import { loaded, mount, open } from '../components/arcade.tsx';

test('the ace loads, and takes the demo over from the rookie', async () => {
  const arcade = await open({ driver: 'ace' });
  await act(() => vi.dynamicImportSettled());
  const same = scene({ game: invaders, lives: 1 }).run(arcade.handle.session?.frame, createDriver(invaders, 'rookie'));
  arcade.advance(600);
  expect(arcade.handle.session?.flyers()).toEqual(same.run(600, createDriver(invaders, 'ace')).session.flyers());
  expect(arcade.onScore).not.toHaveBeenCalled();
});

test("a function plays the demo, and never a visitor's game", async () => {
  const driver = vi.fn(() => Button.right);
  const arcade = await open({ driver });
  const cannon = () => arcade.handle.session?.flyers().find(({ kind }) => kind === 'player')?.x ?? 0;
  const before = cannon();
  driver.mockClear();
  arcade.advance(20);
  expect(cannon()).toBe(before + 20);
  arcade.start();
  arcade.advance(200);
  expect(driver).toHaveBeenCalledTimes(20);
});

test.each([
  [{ driver: 'pro' }, 'driver must be "rookie", "ace" or a function, not "pro".'],
  [{ driver: 'ace', game: bricks }, 'driver must be "rookie" or a function, since bricks has no ace, not "ace".'],
])('a Driver that there is not is refused', async (props, message) => {
  mount(props);
  expect((await screen.findByRole('alert', {}, { timeout: 30_000 })).textContent).toBe(message);
});

const throwing = () => {
  throw new Error('Lost the wheel.');
};

test.each([
  [{ driver: 'pro' }, /driver must be/],
  [{ driver: 'ace', game: bricks }, /has no ace/],
  [{ driver: throwing }, /^Lost the wheel.$/],
  [{ driver: () => 'left' }, /^What a Driver returns must be a whole number/],
])('after a Driver that fails, the rookie brings the game back: %o', async (props, message) => {
  const arcade = mount(props);
  expect((await screen.findByRole('alert', {}, { timeout: 30_000 })).textContent).toMatch(message);
  arcade.rerender({ driver: 'rookie' });
  await loaded();
  arcade.start();
  arcade.until('playing');
  expect(arcade.onError).toHaveBeenCalledOnce();
});
