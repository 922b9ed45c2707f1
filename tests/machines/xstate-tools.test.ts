import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { asteroids, cabinetMachine, createSession, gameMachine, invaders, withPace } from '../../src/engine.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const serializeState = ({ value, context }) =>
  JSON.stringify([value, context.up, context.seats?.map(({ lives }) => lives)]);

test("a game's snapshot goes through JSON, and its next score earns the life that the rules give", () => {
  const machine = gameMachine.provide(withPace(invaders.pace));
  const first = createActor(machine, { input: {} }).start();
  first.send({ type: 'scored', points: 1490 });
  const snapshot = throughJson(first.getPersistedSnapshot());
  const second = createActor(machine, { input: {}, snapshot }).start();
  second.send({ type: 'scored', points: 10 });
  expect(second.getSnapshot().context.seats).toMatchObject([{ score: 1500, lives: 4 }]);
});

test.each([{}, { players: 2, lives: 1 }])('xstate/graph walks the game machine as it comes: %j', (input) => {
  const ends = getShortestPaths(gameMachine, { input, serializeState, limit: 5000 }).map(({ state }) => state);
  expect(ends.some((end) => end.matches({ inPlay: { player: 'playerExploding' } }))).toBe(true);
  expect(ends.some((end) => end.matches('gameOver'))).toBe(true);
  expect(ends.filter(({ context }) => context.seats.some(({ score }) => score !== 0))).toEqual([]);
});

test('xstate/graph walks the cabinet machine as it comes', () => {
  const ends = getShortestPaths(cabinetMachine, { input: {}, serializeState }).map(({ state }) => state);
  for (const tag of ['demo', 'pause', 'playAgain'] as const) expect(ends.some((end) => end.hasTag(tag))).toBe(true);
});

test('on an ordinary clock the demo lasts 35 seconds', () => {
  const clock = new SimulatedClock();
  const actor = createActor(cabinetMachine, { clock, input: {} }).start();
  clock.increment(34_999);
  expect(actor.getSnapshot().hasTag('demo')).toBe(true);
  clock.increment(1);
  expect(actor.getSnapshot().hasTag('scoreTable')).toBe(true);
});

test("on an ordinary clock the 128 frames of Asteroids' banner last 2.13 seconds", () => {
  const clock = new SimulatedClock();
  const actor = createActor(gameMachine.provide(withPace(asteroids.pace)), { clock, input: {} }).start();
  const showing = () => actor.getSnapshot().matches({ inPlay: { player: { respawning: 'banner' } } });
  clock.increment(2133);
  expect(showing()).toBe(true);
  clock.increment(1);
  expect(showing()).toBe(false);
});

test('a pace in the input is refused, and not silently ignored', () => {
  const { error } = createActor(gameMachine, { input: { pace: invaders.pace } as any }).getSnapshot();
  expect(error).toEqual(
    new RangeError('a key in the input must be game, players, lives, wave, timeLimit or goal, not "pace".'),
  );
});

test('a session takes an observer as its inspector', () => {
  const heard: string[] = [];
  createSession({ game: invaders, inspect: { next: ({ type }) => heard.push(type) } });
  expect(heard).toEqual(expect.arrayContaining(['@xstate.actor', '@xstate.event', '@xstate.snapshot']));
});
