// @vitest-environment jsdom
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { decodeRun, encodeRun, invaders, verifyRun } from '../../src/engine.ts';
import { mount, open } from '../components/arcade.tsx';
import { fakeStore, PREFIX } from '../scores/rig.ts';
import { anyOptions, GAMES, play, stateAt, stateOf } from './played.ts';
import STORED from './stored-1.json';

afterEach(() => {
  sessionStorage.clear();
  vi.restoreAllMocks();
});

const SLOWLY = { timeout: 30_000 };
const PLAYED = play(invaders, { seed: 5, lives: 2 });
const SCORE = PLAYED.session.hud.score;
const RUN = await encodeRun(PLAYED);

const inPhase = ({ handle }, phase) => waitFor(() => expect(handle.phase).toBe(phase), SLOWLY);
const keysOf = (kind: string) => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + kind));
const handsOf =
  ({ buttons }) =>
  ({ frame }) =>
    buttons[frame];
const leave = () => fireEvent(window, new Event('pagehide'));

async function click(name) {
  const button = await screen.findByRole('button', { name }, SLOWLY);
  await act(async () => fireEvent.click(button));
}

async function close({ unmount }) {
  unmount();
  await act(async () => {});
}

async function watch(props = {}) {
  const arcade = mount({ game: undefined, seed: undefined, replay: RUN, ...props });
  await inPhase(arcade, 'replay');
  return arcade;
}

describe('a replay', () => {
  test('plays the run to its end, tells the host of no score, and stores nothing', async () => {
    const arcade = await watch();
    expect(arcade.root.getAttribute('aria-label')).toBe('Space Invaders');
    arcade.advance(700);
    expect(stateOf(arcade.handle.session)).toEqual(stateAt(invaders, PLAYED, 700));
    arcade.advance(100_000);
    leave();
    expect(stateOf(arcade.handle.session)).toEqual(stateOf(PLAYED.session));
    screen.getByRole('button', { name: 'Play' });
    expect([arcade.onPhaseChange.mock.calls, arcade.onScore.mock.calls, arcade.onGameOver.mock.calls]).toEqual([
      [['replay']],
      [],
      [],
    ]);
    expect(localStorage).toHaveLength(0);
  });

  test.each([
    ['ArrowUp', 3, 800],
    ['ArrowDown', 2, 25],
  ])('after %s %i times, 100 ticks are %i frames', async (key, times, frames) => {
    const arcade = await watch();
    for (let press = 0; press < times; press++) fireEvent.keyDown(arcade.root, { key, code: key });
    arcade.advance(100);
    expect(arcade.handle.session.frame).toBe(frames);
  });

  test('has a scrubber that marks each death, and that a view held by the host follows', async () => {
    const arcade = await watch();
    const { session } = arcade.handle;
    expect(arcade.root.querySelectorAll('[data-landmark=death]')).toHaveLength(2);
    for (const value of [900, 400]) {
      fireEvent.change(screen.getByRole('slider', { name: 'Position' }), { target: { value } });
      await waitFor(() => expect(stateOf(session)).toEqual(stateAt(invaders, PLAYED, value)), SLOWLY);
    }
  });

  test.each([
    [{ replay: RUN.slice(0, -20) }, /cut short/],
    [{ replay: RUN.replace('seed5', 'seed6') }, /altered/],
    [{ challenge: RUN, game: 'asteroids' }, /for the game "invaders".*must be for asteroids/],
    [{ replay: RUN, challenge: RUN }, /not both/],
    [{ share: '/play' }, /share must be a function, or an address with \{run\} in it/],
  ])('fault %# is told in the box, until the props are put right', async (props, message) => {
    const arcade = mount(props);
    expect((await screen.findByRole('alert', {}, SLOWLY)).textContent).toMatch(message);
    expect(arcade.onError).toHaveBeenCalledOnce();
    arcade.rerender({ game: 'invaders', replay: RUN, challenge: null, share: undefined });
    await inPhase(arcade, 'replay');
  });
});

describe('a race', () => {
  const shown = (label) => Number(screen.getByText(label).closest('dt').nextElementSibling.textContent);

  test("is the run's own game, with the rival's score at this frame, and says who won by how much", async () => {
    const arcade = await open({ challenge: RUN, seed: 99, lives: 7, storage: false });
    screen.getByText(`Can you beat ${SCORE}?`);
    arcade.start();
    arcade.advance(500);
    expect(shown('Rival')).toBe(stateAt(invaders, PLAYED, 500).hud.score);
    expect(shown('Rival')).toBeGreaterThan(0);
    arcade.until('gameOver');
    screen.getByText(`Rival wins by ${SCORE}`);
    expect(arcade.onGameOver.mock.calls[0][0]).toMatchObject({ options: PLAYED.options, score: 0 });
  });

  test('starts from Beat this, and the same buttons draw', async () => {
    const arcade = await watch();
    await click('Beat this');
    arcade.until('gameOver', handsOf(PLAYED));
    screen.getByText('A draw');
  });

  test('against a run that scored nothing is won by the whole score', async () => {
    const arcade = await open({ challenge: await encodeRun(play(invaders, PLAYED.options, () => 0)) });
    arcade.start();
    arcade.until('gameOver', handsOf(PLAYED));
    screen.getByText(`You win by ${SCORE}`);
  });
});

describe('after a game', () => {
  async function playAndSign(props = {}) {
    const arcade = await open({ ...PLAYED.options, ...props });
    arcade.start();
    arcade.until('gameOver', handsOf(PLAYED));
    arcade.advance(91);
    await click('Done');
    return arcade;
  }

  test('its result verifies, and Watch plays it', async () => {
    const arcade = await playAndSign();
    const [result] = arcade.onGameOver.mock.calls[0];
    const { score, scores, wave, ended } = result;
    const verified = await act(async () => verifyRun(await encodeRun(result)));
    expect(verified).toMatchObject({ score, scores, wave, ended });
    await click('Watch');
    await inPhase(arcade, 'replay');
    arcade.advance(600);
    expect(stateOf(arcade.handle.session)).toEqual(stateAt(invaders, PLAYED, 600));
    expect(arcade.onGameOver).toHaveBeenCalledOnce();
  });

  test('game over offers Watch when there is nothing to sign, and no Share without the prop', async () => {
    const arcade = await open();
    arcade.start();
    arcade.until('gameOver');
    arcade.advance(91);
    expect(screen.queryByRole('button', { name: 'Share' })).toBeNull();
    await click('Watch');
    await inPhase(arcade, 'replay');
  });

  test.each([['/play#run={run}'], [async (run) => `/play#run=${run}`]])('Share shows a link to it', async (share) => {
    await playAndSign({ share });
    await click('Share');
    const field: any = screen.getByRole('textbox', { name: 'Link' });
    await waitFor(() => expect(field.value).toContain(`${location.origin}/play#run=`), SLOWLY);
    expect([...(await decodeRun(field.value.split('=')[1])).buttons]).toEqual([...PLAYED.buttons]);
  });

  test("if the host's function fails, Share says so and the host hears why", async () => {
    const { onError } = await playAndSign({ share: () => Promise.reject(new Error('Down.')) });
    await click('Share');
    await screen.findByText('The link could not be made.', {}, SLOWLY);
    expect(onError.mock.calls).toEqual([[new Error('Down.')]]);
  });

  test('its line in the table can be watched on a later visit, and Back returns to the table', async () => {
    const first = await playAndSign();
    await screen.findByRole('button', { name: `Watch AAA ${SCORE}` }, SLOWLY);
    await close(first);
    const arcade = await open({ lives: 2 });
    for (const name of ['Menu', 'High scores', `Watch AAA ${SCORE}`]) await click(name);
    await inPhase(arcade, 'replay');
    arcade.advance(100_000);
    expect(arcade.handle.session.hud.score).toBe(SCORE);
    await click('Back');
    screen.getByRole('heading', { name: 'High scores' });
  });

  test("a line of the host's own board can be watched if it brings its run", async () => {
    const scores = fakeStore([
      { initials: 'ADA', score: SCORE, run: RUN },
      { initials: 'BOB', score: 10 },
    ]);
    const arcade = await open({ scores });
    for (const name of ['Menu', 'High scores']) await click(name);
    expect(await screen.findAllByRole('button', { name: /^Watch/ })).toHaveLength(1);
    await click(`Watch ADA ${SCORE}`);
    await inPhase(arcade, 'replay');
  });
});

describe('a saved game', () => {
  async function takeUp(props) {
    const arcade = await open(props);
    await click('Continue');
    await inPhase(arcade, 'paused');
    return arcade;
  }

  async function leaveAt(frame: number, props: any = PLAYED.options, played = PLAYED) {
    const arcade = await open(props);
    arcade.start();
    arcade.advance(frame, handsOf(played));
    leave();
    return arcade;
  }

  async function expectNoOffer(props) {
    const { handle } = await open(props);
    await waitFor(
      () => expect(handle.actor.getSnapshot().children.findSave?.getSnapshot().status).not.toBe('active'),
      SLOWLY,
    );
    expect(screen.queryByRole('button', { name: 'Continue' })).toBeNull();
  }

  test.each(GAMES)('in $title, continued from any frame, ends as the uninterrupted game does', async (game) => {
    await fc.assert(
      fc.asyncProperty(anyOptions, fc.nat(999), async (options, place) => {
        const played = play(game, options);
        const frame = Math.floor((played.buttons.length * place) / 1000);
        await close(await leaveAt(frame, { game, ...options }, played));

        const arcade = await takeUp({ game, ...options, seed: undefined, players: 1 });
        expect(stateOf(arcade.handle.session)).toEqual(stateAt(game, played, frame));
        await click('Resume');
        arcade.until('gameOver', handsOf(played));
        const [result] = arcade.onGameOver.mock.calls[0];
        expect([result.options, result.scores, [...result.buttons]]).toEqual([
          options,
          played.session.hud.scores,
          [...played.buttons],
        ]);
        await close(arcade);
        expect(keysOf('save:')).toEqual([]);
      }),
      { seed: 16, numRuns: 4 },
    );
  });

  test('is made when the page is hidden', async () => {
    const arcade = await open();
    arcade.start();
    arcade.advance(200);
    vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
    fireEvent(document, new Event('visibilitychange'));
    expect(keysOf('save:')).toHaveLength(1);
  });

  test.each(['quit', 'restart'])('ends with %s', async (command) => {
    const arcade = await leaveAt(200);
    act(() => arcade.handle[command]());
    expect(keysOf('save:')).toEqual([]);
  });

  test('stays in the slower table', async () => {
    await close(await leaveAt(300, { settings: { slow: true } }));
    const arcade = await takeUp({});
    await click('Resume');
    arcade.until('gameOver');
    expect(arcade.onGameOver.mock.calls[0][0].ranked).toBe(false);
  });

  test('outlasts the game of another tab, and goes back to its own tab first', async () => {
    await close(await leaveAt(300));
    const own = Object.entries(sessionStorage);
    sessionStorage.clear();
    const ended = await leaveAt(400);
    ended.until('gameOver');
    await close(ended);
    await close(await leaveAt(500));
    expect(keysOf('save:')).toHaveLength(2);

    sessionStorage.clear();
    for (const [key, value] of own) sessionStorage.setItem(key, value);
    expect((await takeUp(PLAYED.options)).handle.session.frame).toBe(300);
  });

  test('that is continued in one tab is not ended by the tab that it came from', async () => {
    const first = await leaveAt(300);
    mount(PLAYED.options);
    await click('Continue');
    await screen.findByRole('heading', { name: 'Paused' }, SLOWLY);
    await act(async () => first.handle.quit());
    expect(keysOf('save:')).toHaveLength(1);
  });

  test.each([{ lives: 3 }, { seed: 6 }, { game: 'asteroids' }, { storage: false }])(
    'is not offered on a page with %j',
    async (props) => {
      await close(await leaveAt(300));
      await expectNoOffer({ ...PLAYED.options, ...props });
      expect(keysOf('save:')).toHaveLength(1);
    },
  );

  test.each([{ buttons: 'A5' }, { buttons: 7 }, { options: { lives: 0 } }, { rules: 2 }, { version: 2 }])(
    'with %j is skipped',
    async (damage) => {
      await close(await leaveAt(300));
      const [key] = keysOf('save:');
      localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), ...damage }));
      await expectNoOffer(PLAYED.options);
    },
  );

  test('is not made with storage off', async () => {
    await close(await leaveAt(300, { storage: false }));
    expect([localStorage.length, sessionStorage.length]).toEqual([0, 0]);
  });

  test('and a run, as they were first stored, open whole', async () => {
    for (const [key, value] of Object.entries(STORED)) localStorage.setItem(key, value);
    const arcade = await takeUp({});
    // The cannon comes on frame 129, at 16, and moves a pixel a frame. The save then holds Right for 41 frames.
    expect(arcade.handle.session.frame).toBe(175);
    expect(arcade.handle.session.flyers().find(({ kind }) => kind === 'player').x).toBe(16 + 41);
    for (const name of ['Quit', 'Menu', 'High scores', 'Watch ADA 2650']) await click(name);
    await inPhase(arcade, 'replay');
    arcade.advance(100_000);
    expect(arcade.handle.session.hud.score).toBe(2650);
  });
});
