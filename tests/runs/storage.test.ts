import { expect, test } from 'vitest';
import { LocalScores } from '../../src/cabinet/local-scores.ts';
import { Records } from '../../src/cabinet/storage.ts';
import { FakeStorage, PREFIX } from '../scores/rig.ts';

const sizeOf = (storage) => Object.entries(storage).flat().join('').length;
const idsIn = (storage, kind) =>
  Object.keys(storage)
    .filter((key) => key.startsWith(PREFIX + kind))
    .map((key) => key.split(':').at(-1));

function storageFor(quota: number) {
  class Limited extends FakeStorage {
    setItem(key, value) {
      this.setFull(sizeOf({ ...this, [key]: value }) > quota);
      super.setItem(key, value);
    }
  }
  const storage: any = new Limited();
  const scores = new LocalScores(new Records(() => storage));
  const add = (id: string, score: number, runLength = 0) => {
    scores.put('invaders', { id, player: 1, initials: 'ADA', score });
    if (runLength) scores.putRun('invaders', id, 'x'.repeat(runLength));
  };
  return { storage, scores, add };
}

test('runs take at most 500,000 characters: the oldest go, and their scores stay', () => {
  const { storage, add } = storageFor(5_000_000);
  for (const id of 'abcdef') add(id, 10, 120_000);
  expect([idsIn(storage, 'run:'), idsIn(storage, 'score:')]).toEqual([[...'cdef'], [...'abcdef']]);
});

test("a run that would take the host's last 100,000 characters lasts only for the visit", () => {
  const { storage, scores, add } = storageFor(101_000);
  add('a', 10, 2000);
  add('b', 20);
  expect([idsIn(storage, 'run:'), idsIn(storage, 'score:')]).toEqual([[], ['a', 'b']]);
  expect(scores.top('invaders').map(({ kept }) => kept)).toEqual([false, true]);
});

test('when the host has filled the rest, the oldest run makes way for a score', () => {
  const { storage, add } = storageFor(200_000);
  for (const id of 'ab') add(id, 10, 1000);
  storage.setItem('host', 'x'.repeat(200_000 - sizeOf(storage) - 4));
  add('c', 30);
  expect([idsIn(storage, 'run:'), idsIn(storage, 'score:'), 'host' in storage]).toEqual([['b'], [...'abc'], true]);
});

test('a run goes with its score, and a score that missed the top ten keeps none', () => {
  const { storage, add } = storageFor(5_000_000);
  [...'abcdefghijk'].forEach((id, index) => {
    add(id, 10 + index, 100);
  });
  add('z', 1, 100);
  expect(idsIn(storage, 'run:')).toEqual([...'bcdefghijk']);
});
