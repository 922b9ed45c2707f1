import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { cabinetMachine } from '../../src/engine.ts';

/** The bare machine, after these events. A number lets that many frames pass. */
function after(...steps: any[]) {
  const clock = new SimulatedClock();
  const actor = createActor(cabinetMachine, { clock, input: { games: 2 } });
  const orders: string[] = [];
  actor.on('*', ({ type }) => orders.push(type));
  actor.start();
  for (const step of steps) {
    if (typeof step === 'number') for (let frame = 0; frame < step; frame++) clock.increment(1);
    else actor.send(typeof step === 'string' ? { type: step } : step);
  }
  const snapshot = actor.getSnapshot();
  return { at: (state) => snapshot.hasTag(state) || snapshot.matches(state), context: snapshot.context, orders };
}

test('it opens on the demo, so that a visitor sees play at once', () => {
  expect(after().at('demo')).toBe(true);
  expect(after().orders).toEqual(['startDemo']);
});

test('the demo ends with its session, or within 40 seconds', () => {
  expect(after('sessionEnded').at('scoreTable')).toBe(true);
  expect(after(35 * 60).at('scoreTable')).toBe(true);
});

test("a demo's end reports no result, and the next demo is of the next game", () => {
  const { orders, context } = after('sessionEnded', 900);
  expect(orders).toEqual(['startDemo', 'startDemo']);
  expect(context.game).toBe(1);
});

test.each(['start', 'confirm'])('%s begins a game from any page of attract mode', (event) => {
  for (const frames of [0, 100, 400]) expect(after('sessionEnded', frames, event).at({ inGame: 'running' })).toBe(true);
});

test('a start during a game does not throw that game away', () => {
  expect(after('start', 'start', 'confirm', 'pause', 'start').orders).toEqual(['startDemo', 'startGame']);
});

test('a pause lasts until it is resumed, and resuming starts nothing new', () => {
  expect(after('start', 'pause', 20_000).at({ inGame: 'paused' })).toBe(true);
  expect(after('start', 'pause', 'resume').at({ inGame: 'running' })).toBe(true);
  expect(after('start', 'pause', 'resume').orders).toEqual(['startDemo', 'startGame']);
});

test('restarting and quitting report no result', () => {
  expect(after('start', 'pause', 'restart').orders).toEqual(['startDemo', 'startGame', 'startGame']);
  expect(after('start', 'pause', 'quit').orders).toEqual(['startDemo', 'startGame', 'startDemo']);
});

test('game over reports the result once, and returns to attract mode', () => {
  const { at, orders } = after('start', 'sessionEnded', 'sessionEnded', 600);
  expect(at('attract')).toBe(true);
  expect(orders).toEqual(['startDemo', 'startGame', 'reportResult', 'startDemo']);
});

test('a key that is still being mashed does not skip game over', () => {
  const mashing = Array.from({ length: 30 }, () => ['confirm', 12]).flat();
  expect(after('start', 'sessionEnded', ...mashing).at('gameOver')).toBe(true);
  expect(after('start', 'sessionEnded', ...mashing, 90, 'confirm').at({ inGame: 'running' })).toBe(true);
});
