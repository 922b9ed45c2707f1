// @vitest-environment jsdom
import { act, cleanup, fireEvent, render } from '@testing-library/react';
import fc from 'fast-check';
import { Activity, StrictMode, Suspense, use } from 'react';
import { expect, test, vi } from 'vitest';
import { bricks } from '../../examples/bricks/bricks.ts';
import { Arcade } from '../../src/index.ts';
import { createManualClock } from '../../src/testing/index.ts';
import { fakeScreen, gpu } from './fake-screen.ts';

vi.mock('../../src/components/scene/webgl-renderer.tsx', async () => (await import('./fake-screen.ts')).fakeWebgl);
Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });

const IN_PLAY = ['respawning', 'playing', 'playerExploding', 'waveCleared'];
const SOUND_PROPS = { lives: 3, driver: 'rookie' };
const overTheNetwork = async () => (gpu.offline ? Promise.reject(new TypeError('Failed to fetch.')) : bricks);
const throwing = () => {
  throw new Error('Lost the wheel.');
};
const NEVER = new Promise(() => {});
const Waiting = () => use(NEVER);

const one = (name: string, ...values: unknown[]) => fc.record({ [name]: fc.constantFrom(...values) });
const MOVES = fc.oneof(
  fc.record({
    props: fc.oneof(
      one('game', 'invaders', 'asteroids', undefined, overTheNetwork),
      one('lives', 0, 1, 3),
      one('driver', 'pro', throwing, 'rookie'),
      one('renderer', 'auto', 'canvas'),
      one('look', 'classic', 'crt'),
    ),
  }),
  fc.constant({ props: SOUND_PROPS, hide: false }),
  one('hide', 'activity', 'suspense', false),
  one('offline', true, false),
  one('webgl', 'compile', 'compile', 'lose', 'restore'),
  one('store', 'works', 'rejects', 'hangs'),
  one('settle', 'works', 'rejects'),
  one('command', 'start', 'start', 'pause', 'resume', 'restart', 'quit'),
  one('key', 'Enter', 'Escape', 'p', 'j', 'ArrowDown'),
  one('frames', 1, 100, 600),
  fc.constant({ cached: true }),
  { weight: 2, arbitrary: fc.constant({ command: 'start', finish: true }) },
);

/** A page with an `<Arcade>` on it, and all that can befall them. */
function visit() {
  const clock = createManualClock();
  const page: any = { props: { game: 'invaders' }, hide: false, store: 'works', points: 10_000 };
  const [earned, taken, tries, hanging] = [[], new Map(), new Map(), []] as any;
  const answer = async (how = page.store) => {
    if ((how === 'hangs' ? await new Promise((settle) => hanging.push(settle)) : how) === 'rejects')
      throw new Error('Down.');
  };
  const scores = () => ({
    top: () => answer().then(() => []),
    async add(_, { score, initials }) {
      tries.set(score, (tries.get(score) ?? 0) + 1);
      await answer();
      expect(taken.has(score)).toBe(false);
      taken.set(score, initials);
    },
  });
  const keep = (handle) => {
    page.handle = handle ?? page.handle;
  };
  const tree = () => (
    <StrictMode>
      <Activity mode={page.hide === 'activity' ? 'hidden' : 'visible'}>
        <Suspense>
          <Arcade
            {...page.props}
            seed={0}
            clock={clock}
            ref={keep}
            scores={scores()}
            onGameOver={({ score }) => earned.push(score)}
          />
          {page.hide === 'suspense' && <Waiting />}
        </Suspense>
      </Activity>
    </StrictMode>
  );
  const { container, rerender, unmount } = render(tree());
  const root = container.querySelector('[data-phase]') as HTMLElement;
  const running = () => IN_PLAY.includes(page.handle.phase);

  /** Ends the game with a score that tops every table, and tells it apart. */
  const finish = () => {
    const { game } = page.handle.actor.getSnapshot().children;
    const playing = () => game.getSnapshot().matches({ inPlay: { player: 'playing' } });
    while (running()) {
      if (playing()) {
        page.points += 10_000;
        for (const type of ['scored', 'playerHit', 'overrun', 'explosionEnded'])
          game.send({ type, points: page.points });
      }
      clock.advance(1);
    }
  };

  const make = async ({ props, hide = page.hide, store = page.store, ...move }: any) => {
    Object.assign(page, { props: { ...page.props, ...props }, hide, store });
    gpu.offline = move.offline ?? gpu.offline;
    await act(async () => rerender(tree()));
    await act(async () => {
      if (move.webgl) for (const renderer of [...gpu.renderers]) renderer[move.webgl]();
      if (move.settle) for (const settle of hanging.splice(0)) settle(move.settle);
      if (move.cached) fireEvent(window, new PageTransitionEvent('pagehide', { persisted: true }));
      if (move.command) page.handle[move.command]();
      if (move.key) fireEvent.keyDown(root, { key: move.key });
      if (move.finish && running()) finish();
      clock.advance(move.frames ?? 0);
    });
    await act(() => vi.dynamicImportSettled());
  };
  return { page, root, running, make, unmount, earned, taken, tries };
}

test('whatever befalls a page, no score is lost, there is no dead end, and no game runs without a picture', async () => {
  fakeScreen();
  const complain = vi.spyOn(console, 'error');
  const seen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(MOVES, { maxLength: 30, size: 'max' }), async (moves) => {
      cleanup();
      localStorage.clear();
      gpu.offline = false;
      const { page, root, running, make, unmount, earned, taken, tries } = visit();
      const step = async (move) => {
        await make(move);
        seen.add(root.querySelector('[role=alert]')?.textContent ?? (root.dataset.phase as string));
        if (!running()) return;
        const canvases: any[] = [...root.querySelectorAll('canvas')];
        expect(canvases.map(({ shows }) => Boolean(shows))).toEqual([true]);
        seen.add(root.dataset.renderer as string);
      };
      for (const move of moves) await step(move);

      // Once all is well again, the keys that the screen offers lead to a game.
      await step({ props: SOUND_PROPS, hide: false, offline: false, store: 'works', settle: 'works' });
      for (let press = 0; press < 8 && !running(); press++) {
        await step({ frames: 100 });
        const inMenu = root.querySelector(
          ':is([data-screen=board], [data-screen=settings], [data-screen=controls], [data-screen=menu], [data-screen=pause])',
        );
        await step({ key: inMenu ? 'Escape' : 'Enter' });
      }
      expect(running()).toBe(true);
      const { frame } = page.handle.session;
      await step({ frames: 1 });
      expect(page.handle.session.frame).toBe(frame + 1);

      unmount();
      await act(async () => {});
      const stored = Object.values({ ...localStorage }).map((record: any) => JSON.parse(record));
      for (const score of earned.slice(-10)) {
        const { initials } = stored.find((record) => record.score === score);
        if (taken.has(score) || tries.get(score) !== 3) expect(taken.get(score)).toBe(initials);
        seen.add(tries.get(score) > 1 ? 'sent again' : 'sent');
      }
      expect(gpu.renderers.size).toBe(0);
    }),
    { seed: 1978, numRuns: 150 },
  );
  expect(complain.mock.calls).toEqual([]);
  const hardships = [/did not load/, /Lost the wheel/, /lives must be/, /^webgl$/, /^canvas$/, /^sent again$/];
  expect([...seen]).toEqual(expect.arrayContaining(hardships.map((words) => expect.stringMatching(words))));
});
