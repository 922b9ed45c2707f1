import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FakeStorage, fakeStore, openBoard, ten } from './rig.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const reject = () => Promise.reject(new Error('Down.'));

function promised() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

async function hosted(store, storage = new FakeStorage()) {
  const board = openBoard(storage, store);
  await pass();
  return board;
}

test('the best ten of an answer are shown in order, and a score is sent once, when it is signed', async () => {
  const store = fakeStore([...ten(10), { initials: 'ADA', score: 900 }]);
  const board = await hosted(store);
  board.end(500);
  board.actor.send({ type: 'draft', player: 1, initials: 'BAA' });
  await pass();
  expect(store.add).not.toHaveBeenCalled();
  board.sign(1, 'BOB');
  board.actor.send({ type: 'sign' });
  await pass();
  expect(store.add.mock.calls).toEqual([
    ['invaders', { id: expect.any(String), player: 1, initials: 'BOB', score: 500 }, { scores: [500] }],
  ]);
  expect(board.lines()).toEqual(['ADA 900', 'BOB 500*', ...Array(8).fill('TOP 10')]);
  expect(board.offline()).toBe(false);
  expect(vi.getTimerCount()).toBe(0);
});

const FAULTS = {
  rejects: reject,
  throws: () => {
    throw new Error('Bug.');
  },
  hangs: () => new Promise(() => {}),
};

test.each(Object.entries(FAULTS))('a store that %s gets a message, and the score is kept', async (_, fault) => {
  const storage = new FakeStorage();
  const board = await hosted({ top: fault, add: fault }, storage);
  board.play('ADA', 500);
  await pass(5000);
  expect([board.lines(), board.offline()]).toEqual([['ADA 500*'], true]);
  expect(openBoard(storage).lines()).toEqual(['ADA 500']);
});

test('whatever junk comes with them, the sound entries of an answer are shown, with the message', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.anything(), { minLength: 1 }), async (junk) => {
      const board = await hosted(fakeStore([...junk, { initials: 'ADA', score: 7 }]));
      expect([board.lines(), board.offline()]).toEqual([['ADA 7'], true]);
    }),
    { seed: 1979 },
  );
});

test.each([[null], ['<html>'], [{ error: 500 }], [[{ initials: 'X', score: Number.NaN }]]])(
  "the answer %j leaves the visitor's own table showing",
  async (answer) => {
    const board = await hosted({ ...fakeStore(), top: async () => answer });
    board.play('ADA', 500);
    await pass();
    expect([board.lines(), board.offline()]).toEqual([['ADA 500*'], true]);
  },
);

test('a slow answer gets the message after five seconds, and takes it away again', async () => {
  const answer = promised();
  const board = await hosted({ ...fakeStore(), top: () => answer.promise });
  await pass(4999);
  expect(board.offline()).toBe(false);
  await pass(1);
  expect(board.offline()).toBe(true);
  answer.resolve([{ initials: 'ADA', score: 7 }]);
  await pass();
  expect([board.lines(), board.offline()]).toEqual([['ADA 7'], false]);
});

test('an answer that has been overtaken is ignored', async () => {
  const store = fakeStore([{ initials: 'NEW', score: 2 }]);
  const first = promised();
  store.top.mockReturnValueOnce(first.promise);
  const board = await hosted(store);
  board.visit();
  await pass(5000);
  first.resolve([{ initials: 'OLD', score: 1 }]);
  await pass();
  expect([board.lines(), board.offline()]).toEqual([['NEW 2'], false]);
});

test('a store that recovers is shown again and sent what it missed, under the same id', async () => {
  const store = fakeStore([{ initials: 'BOB', score: 900 }]);
  store.top.mockImplementationOnce(reject);
  store.add.mockImplementationOnce(reject);
  const board = await hosted(store);
  board.play('ADA', 500);
  await pass();
  board.end(0);
  expect(board.offline()).toBe(true);
  board.visit();
  await pass();
  expect([board.lines(), board.offline()]).toEqual([['BOB 900', 'ADA 500'], false]);
  expect(store.add.mock.calls).toEqual([store.add.mock.calls[0], store.add.mock.calls[0]]);
});

test('a score that is still being sent when the next game ends, and is then rejected, gets the message and another try', async () => {
  const store = fakeStore();
  const slow = promised();
  store.add.mockImplementationOnce(() => slow.promise.then(reject));
  const board = await hosted(store);
  board.play('ADA', 500);
  await pass(5000);
  board.end(0);
  expect(board.offline()).toBe(false);
  slow.resolve();
  await pass();
  expect(board.offline()).toBe(true);
  board.visit();
  await pass();
  expect([store.entries, board.offline()]).toEqual([[{ initials: 'ADA', score: 500 }], false]);
});

test('a score that is refused is tried three times, and its message goes with the next game', async () => {
  const store = fakeStore();
  store.add.mockImplementation(reject);
  const board = await hosted(store);
  board.play('ADA', 500);
  for (let visit = 0; visit < 6; visit++) {
    board.visit();
    await pass();
  }
  expect(store.add).toHaveBeenCalledTimes(3);
  expect([board.lines(), board.offline()]).toEqual([['ADA 500*'], true]);
  board.end(0);
  board.visit();
  expect(board.offline()).toBe(false);
});

test('a score that is slow to be taken is neither sent nor shown twice', async () => {
  const store = fakeStore();
  store.add.mockImplementation(() => new Promise(() => store.entries.push({ initials: 'ADA', score: 500 })));
  const board = await hosted(store);
  board.play('ADA', 500);
  await pass(5000);
  board.visit();
  await pass();
  expect(board.lines()).toEqual(['ADA 500*']);
  expect(store.add).toHaveBeenCalledOnce();
});

test('scores stay on show while the store lags behind, and show once each as it catches up', async () => {
  const store = fakeStore();
  store.add.mockResolvedValue(undefined);
  const board = await hosted(store);
  for (const player of board.end(500, 500)) board.sign(player, 'AAA');
  for (let listed = 0; listed <= 2; listed++) {
    board.visit();
    await pass();
    expect(board.lines()).toEqual(['AAA 500*', 'AAA 500*']);
    store.entries.push({ initials: 'AAA', score: 500 });
  }
});

test('a store that gives ids back may change the initials', async () => {
  const store = fakeStore();
  store.add.mockImplementation(async (_, entry) => store.entries.push({ ...entry, initials: '???' }));
  const board = await hosted(store);
  board.play('BAD', 500);
  await pass();
  expect(board.lines()).toEqual(['??? 500*']);
});

test("a place on either the site's table or the visitor's own is worth signing", async () => {
  const storage = new FakeStorage();
  const strong = await hosted(fakeStore(ten(9000)), storage);
  expect(strong.end(100)).toEqual([1]);
  for (let game = 0; game < 10; game++) strong.play('ADA', 500);
  await pass();
  expect(strong.end(100)).toEqual([]);
  expect((await hosted(fakeStore(), storage)).end(100)).toEqual([1]);
});
