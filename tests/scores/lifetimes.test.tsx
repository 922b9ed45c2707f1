// @vitest-environment jsdom
import { act, fireEvent, render, screen } from '@testing-library/react';
import { Activity, createRef, lazy, StrictMode, Suspense, useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { Button } from '../../src/engine.ts';
import { Arcade, type ArcadeHandle } from '../../src/index.ts';
import { createManualClock } from '../../src/testing/index.ts';
import { loaded, open } from '../components/arcade.tsx';
import { fakeStore } from './rig.ts';

afterEach(() => vi.restoreAllMocks());

const settle = () => act(async () => {});
const firing = ({ frame }) => (frame % 2) * Button.fire;
const transition = (type: string, persisted: boolean) =>
  fireEvent(window, new PageTransitionEvent(type, { persisted }));

function signAda(clock) {
  act(() => clock.advance(100));
  screen.getByRole('group', { name: 'Enter your initials' });
  for (const key of [...'ADA', 'Enter']) fireEvent.keyDown(screen.getByRole('application'), { key });
}

async function lose(arcade) {
  arcade.start();
  arcade.until('gameOver', firing);
  await settle();
  return arcade.onGameOver.mock.lastCall[0].score;
}

test('a lazy form that onGameOver opens under the same Suspense costs no initials', async () => {
  const [clock, store, ref] = [createManualClock(), fakeStore(), createRef<ArcadeHandle>()];
  let arrive;
  const Form = lazy(() => new Promise((resolve) => (arrive = resolve)));
  function Page() {
    const [over, setOver] = useState(false);
    return (
      <Suspense fallback="Wait">
        <Arcade game="invaders" lives={1} clock={clock} scores={store} ref={ref} onGameOver={() => setOver(true)} />
        {over && <Form />}
      </Suspense>
    );
  }
  render(<Page />, { wrapper: StrictMode });
  fireEvent.click(await loaded());
  await act(async () => clock.until('gameOver', { hands: firing }));
  screen.getByText('Wait');
  await act(async () => arrive({ default: () => <form /> }));
  signAda(clock);
  await settle();
  expect(store.entries).toMatchObject([{ initials: 'ADA' }]);
});

test('hiding the game in an Activity costs no initials, and unmounting it there sends the score', async () => {
  const [clock, store] = [createManualClock(), fakeStore()];
  const page = (mode) => (
    <Activity mode={mode}>
      <Arcade game="invaders" lives={1} clock={clock} scores={store} />
    </Activity>
  );
  const { rerender, unmount } = render(page('visible'));
  const loseAndHide = async () => {
    fireEvent.click(await loaded());
    act(() => clock.until('gameOver', { hands: firing }));
    await act(async () => rerender(page('hidden')));
  };
  await loseAndHide();
  await act(async () => rerender(page('visible')));
  signAda(clock);
  await loseAndHide();
  expect(store.entries).toMatchObject([{ initials: 'ADA' }]);
  unmount();
  await settle();
  expect(store.entries).toMatchObject([{ initials: 'ADA' }, { initials: '---' }]);
});

test.each([
  ['a prop that is wrong for a moment', (arcade) => [{ lives: 0 }, {}].forEach(arcade.rerender)],
  ['a stay in the back/forward cache', () => ['pagehide', 'pageshow'].map((type) => transition(type, true))],
])('%s costs no initials', async (_, interrupt: any) => {
  const store = fakeStore();
  const arcade = await open({ lives: 1, scores: store });
  const score = await lose(arcade);
  interrupt(arcade);
  await settle();
  signAda(arcade.clock);
  await settle();
  expect(store.entries).toEqual([{ initials: 'ADA', score }]);
});

test.each([
  ['quit()', (arcade) => act(() => arcade.handle.quit())],
  ['another game', (arcade) => arcade.rerender({ game: 'asteroids' })],
])('%s at game over sends the score at once', async (_, leave) => {
  const store = fakeStore();
  const arcade = await open({ lives: 1, scores: store });
  const score = await lose(arcade);
  leave(arcade);
  await settle();
  expect(store.entries).toEqual([{ initials: '---', score }]);
});

test('a score that was rejected gets a last try as the game goes', async () => {
  const store = fakeStore();
  const arcade = await open({ lives: 1, scores: store });
  const score = await lose(arcade);
  store.top.mockRejectedValue(new Error('Down.'));
  store.add.mockRejectedValueOnce(new Error('Down.'));
  signAda(arcade.clock);
  await settle();
  arcade.unmount();
  await settle();
  expect(store.entries).toEqual([{ initials: 'ADA', score }]);
});

test('with storage full, a score lasts the visit, through a change of game and back', async () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full.', 'QuotaExceededError');
  });
  const arcade = await open({ lives: 1 });
  const score = await lose(arcade);
  for (const game of ['asteroids', 'invaders']) {
    arcade.rerender({ game });
    await loaded();
    expect(arcade.handle.highScore).toBe(game === 'invaders' ? score : 0);
  }
});
