import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bricks } from '../../examples/bricks/bricks.ts';
import { createDriver, createSession, encodeRun, invaders, reskin, verifyRun } from '../../src/engine.ts';
import { scene } from '../../src/testing/index.ts';
import { GAMES, play } from '../runs/played.ts';

describe.each(GAMES)('in $title', (game) => {
  test('a round for one ends on exactly its last frame, whatever is going on, and verifies so', async () => {
    const cutOff = new Set();
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 40 }), async (seed, timeLimit) => {
        let last;
        const played = play(game, { seed, timeLimit, lives: 99 }, (advice, session) => {
          last = session.phase;
          expect(session.hud.secondsLeft).toBe(timeLimit - Math.floor(session.frame / 60));
          // It stops steering, so as to lose lives.
          return session.frame < 300 ? advice : 16;
        });
        cutOff.add(last);
        expect(await verifyRun(await encodeRun(played), { games: [bricks] })).toMatchObject({
          ended: 'time',
          frames: 60 * timeLimit,
          options: { timeLimit },
        });
      }),
      { seed: 17, numRuns: 30 },
    );
    expect([...cutOff]).toEqual(expect.arrayContaining(['playing', 'playerExploding', 'respawning']));
  });

  test('each of two players has the whole time, not counting the waits between turns', () => {
    const session = createSession({ game, players: 2, lives: 99, timeLimit: 25 });
    const inPlay = [0, 0];
    while (session.phase !== 'gameOver') {
      if (session.phase !== 'respawning') inPlay[session.hud.player - 1]++;
      session.step(16);
    }
    expect(session.ended).toBe('time');
    for (const frames of inPlay) expect(frames).toBeGreaterThan(25 * 30);
    for (const frames of inPlay) expect(frames).toBeLessThanOrEqual(25 * 60);
    expect(session.frame).toBeGreaterThan(2 * 25 * 60);
  });

  test('a game ends in the frame that reaches the goal', () => {
    const session = createSession({ game, goal: 100, lives: 9 });
    const driver = createDriver(game);
    while (session.hud.score < 100) {
      expect(session.phase).not.toBe('gameOver');
      session.step(driver(session));
    }
    expect([session.phase, session.ended]).toEqual(['gameOver', 'goal']);
  });
});

test('the last five seconds are cued', () => {
  const { cues } = scene({ game: 'invaders', timeLimit: 8 }).until('gameOver');
  expect(cues.filter(({ name }) => name === 'countdown').map(({ frame }) => frame / 60)).toEqual([3, 4, 5, 6, 7]);
});

test('a limit that is never reached leaves the game, its ending and its fingerprint as they are', async () => {
  const [plain, limited] = await Promise.all(
    [{}, { timeLimit: 3600, goal: 1e9 }].map(async (options) => verifyRun(await encodeRun(play(invaders, options)))),
  );
  expect(limited).toEqual({ ...plain, ended: 'lives', options: { ...plain.options, timeLimit: 3600, goal: 1e9 } });
});

test("a game of one's own can report that it is won", () => {
  const game = scene({ game: bricks }).until('playing');
  game.mix.report.won();
  expect([game.phase, game.session.ended]).toEqual(['gameOver', 'goal']);
});

test.each([
  [{ timeLimit: 0 }, 'timeLimit must be a whole number from 1 to 3600, not 0.'],
  [{ timeLimit: 1.5 }, 'timeLimit must be a whole number from 1 to 3600, not 1.5.'],
  [{ goal: -1 }, 'goal must be a whole number from 1 to 1000000000, not -1.'],
])('%j is refused', (options, message) => {
  expect(() => createSession({ game: 'invaders', ...options })).toThrow(message);
});

test('reskin replaces the sounds that it names, and refuses one that is never cued', () => {
  const beep = { frames: 4, voices: [{ wave: 'sine', pitch: 440 }] } as const;
  const { sounds } = reskin(invaders, { id: 'ours', sounds: { shot: beep, countdown: beep } });
  expect(sounds).toEqual({ ...invaders.sounds, shot: beep, countdown: beep });
  expect(() => reskin(invaders, { id: 'ours', sounds: { shoot: beep } })).toThrow(/a name in sounds must be .*shot/);
});
