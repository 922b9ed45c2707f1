import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { LocalScores } from '../../src/cabinet/local-scores.ts';
import { CHOICES, DEFAULT_SETTINGS, type SettingName } from '../../src/cabinet/settings.ts';
import { settingsLogic } from '../../src/cabinet/settings-actor.ts';
import { Records } from '../../src/cabinet/storage.ts';
import FORMAT_1 from './format-1.json';
import { FakeStorage, openBoard, PREFIX } from './rig.ts';

const RUNS = { seed: 1979, numRuns: 200 };
const NAMES = Object.keys(CHOICES) as SettingName[];
function preferencesIn(storage) {
  const actor = createActor(settingsLogic(new Records(() => storage))).start();
  return {
    get settings() {
      return actor.getSnapshot().context.settings;
    },
    change: (name) => actor.send({ type: 'change', name }),
    offer: (settings, locked) => actor.send({ type: 'offer', settings, locked }),
  };
}
const tableIn = (storage, table = 'invaders') =>
  new LocalScores(new Records(() => storage)).top(table).map(({ initials, score }) => `${initials} ${score}`);

beforeEach(() => {
  let now = Date.UTC(2025, 5);
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
});
afterEach(() => vi.restoreAllMocks());

// Visitors hold this data. If a change fails here, mend the change and never the sample.
test('the sample of format 1 opens whole, and opening it changes nothing', () => {
  const storage = new FakeStorage(FORMAT_1);
  expect(preferencesIn(storage).settings).toMatchObject({
    sound: false,
    volume: 20,
    look: 'crt',
    holdToFire: false,
    slow: true,
  });
  expect(openBoard(storage).lines()).toEqual(['ЖЁ7 12340', 'ADA 990', 'BOB 990', '--- 10']);
  expect(tableIn(storage, 'invaders/slow')).toEqual(['S.L 2200']);
  expect(tableIn(storage, 'asteroids')).toEqual(['EDL 99990']);
  expect(tableIn(storage, 'asteroids/lives-5/wave-3/slow')).toEqual(['ALL 450']);
  expect({ ...storage }).toEqual(FORMAT_1);
});

test('what is written is format 1', () => {
  const storage = new FakeStorage();
  preferencesIn(storage).change('look');
  openBoard(storage).play('ADA', 990);
  expect(Object.entries(storage)).toEqual([
    [`${PREFIX}setting:look`, '{"version":1,"value":"crt"}'],
    [
      expect.stringMatching(/^timecapsule-arcade:score:invaders:[0-9a-z]{9}-1[0-9a-z]+$/),
      '{"version":1,"initials":"ADA","score":990}',
    ],
  ]);
});

test('of equal scores the older stays ahead, even across the day on which the time gains a digit', () => {
  const board = openBoard();
  vi.mocked(Date.now).mockReturnValue(36 ** 8 - 1);
  board.play('OLD', 100);
  vi.mocked(Date.now).mockReturnValue(36 ** 8);
  board.play('NEW', 100);
  expect(board.lines()).toEqual(['OLD 100', 'NEW 100*']);
});

test('neither a score of nothing nor a tie with tenth place makes the table', () => {
  const board = openBoard();
  expect(board.end(0)).toEqual([]);
  for (let game = 0; game < 10; game++) board.play('TOP', 100);
  expect(board.end(100)).toEqual([]);
  expect(board.end(110)).toEqual([1]);
});

test('of two players with one place left, the better takes it, and on a tie the first', () => {
  const nine = () => {
    const board = openBoard();
    for (let game = 0; game < 9; game++) board.play('TOP', 100);
    return board;
  };
  expect(nine().end(20, 30)).toEqual([2]);
  expect(nine().end(30, 30)).toEqual([1]);
  expect(nine().end(110, 120)).toEqual([1, 2]);
});

test('only the last game is marked, even if an older line reads the same', () => {
  const board = openBoard();
  board.play('AAA', 100);
  board.play('AAA', 100);
  expect(board.lines()).toEqual(['AAA 100', 'AAA 100*']);
});

test('however the games of three tabs overlap, storage ends up with just the best ten', () => {
  const turns = fc.array(fc.tuple(fc.nat(2), fc.integer({ min: 1, max: 20 })), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(turns, (games) => {
      const storage = new FakeStorage();
      const tabs = [0, 1, 2].map(() => ({ ...openBoard(storage), finish: () => {} }));
      for (const [game, [index, score]] of games.entries()) {
        const tab = tabs[index];
        tab.finish();
        tab.end(score);
        tab.finish = () => tab.sign(1, `G${game}`);
      }
      for (const tab of tabs) tab.finish();
      const best = games.map(([, score], game) => ({ score, game })).sort((one, other) => other.score - one.score);
      expect(tableIn(storage)).toEqual(best.slice(0, 10).map(({ score, game }) => `G${game} ${score}`));
      expect(Object.keys(storage)).toHaveLength(Math.min(games.length, 10));
    }),
    RUNS,
  );
});

test("whatever else storage holds, good entries and the host's own keys survive, and settings stay valid", () => {
  const odd = fc.oneof(fc.jsonValue(), fc.constantFrom({ toString: 1 }, '2', 1, 2));
  const junk = fc.oneof(
    fc.string(),
    fc.json(),
    fc.record({ version: odd, value: odd }).map((record) => JSON.stringify(record)),
    fc
      .record({ version: fc.constant(1), initials: odd, score: fc.constantFrom(-1, 0.5, '9', null, 1e300) })
      .map((record) => JSON.stringify(record)),
  );
  const keys = fc.oneof(
    fc.constantFrom(...NAMES).map((name) => `${PREFIX}setting:${name}`),
    fc
      .tuple(fc.constantFrom('host:', PREFIX, `${PREFIX}setting:x`, `${PREFIX}score:invaders:`), fc.string())
      .map((parts) => parts.join('')),
  );
  fc.assert(
    fc.property(fc.dictionary(keys, junk), (damage) => {
      const storage = new FakeStorage({ ...FORMAT_1, ...damage });
      const preferences = preferencesIn(storage);
      for (const name of NAMES) {
        expect(CHOICES[name]).toContain(preferences.settings[name]);
        preferences.change(name);
      }
      openBoard(storage).play('NEW', 500);
      expect(tableIn(storage)).toEqual(['ЖЁ7 12340', 'ADA 990', 'BOB 990', 'NEW 500', '--- 10']);
      for (const [key, value] of Object.entries(damage)) {
        if (!NAMES.some((name) => key === `${PREFIX}setting:${name}`)) expect(storage[key]).toBe(value);
      }
    }),
    RUNS,
  );
});

test('a damaged setting is mended by the next change to it', () => {
  const storage = new FakeStorage({ [`${PREFIX}setting:look`]: '{"version":{"toString":1}}' });
  preferencesIn(storage).change('look');
  expect(preferencesIn(storage).settings.look).toBe('crt');
});

test('what a newer version wrote is neither shown, replaced nor dropped', () => {
  const newer = '{"version":2,"value":"3d","initials":"NEW","score":1}';
  const storage = new FakeStorage({ [`${PREFIX}setting:look`]: newer });
  const preferences = preferencesIn(storage);
  preferences.change('look');
  expect(preferences.settings.look).toBe('crt');

  // Another tab, on a newer release, converts the entry while this one is signing it.
  const board = openBoard(storage);
  board.end(1);
  const converted = Object.keys(storage)[1];
  storage[converted] = newer;
  board.sign(1, 'OLD');
  for (let game = 0; game < 11; game++) board.play('TOP', 100);
  expect(storage).toMatchObject({ [`${PREFIX}setting:look`]: newer, [converted]: newer });
  expect(tableIn(storage)).toEqual(Array(10).fill('TOP 100'));
});

test('full storage costs no stored entry, and takes what it missed once there is room', () => {
  const storage = new FakeStorage();
  const board = openBoard(storage);
  for (let game = 0; game < 10; game++) board.play('TOP', 100);
  storage.setFull(true);
  board.play('ADA', 300);
  expect(board.lines()[0]).toBe('ADA 300*');
  expect(tableIn(storage)).toEqual(Array(10).fill('TOP 100'));

  storage.setFull(false);
  board.play('BOB', 200);
  expect(tableIn(storage).slice(0, 3)).toEqual(['ADA 300', 'BOB 200', 'TOP 100']);
  expect(Object.keys(storage)).toHaveLength(10);
});

test('two tabs that change different settings keep both', () => {
  const storage = new FakeStorage();
  const [one, other] = [preferencesIn(storage), preferencesIn(storage)];
  one.change('sound');
  other.change('look');
  expect(preferencesIn(storage).settings).toEqual({ ...DEFAULT_SETTINGS, sound: false, look: 'crt' });
});

test("the visitor's choice beats the host's, until the host changes its own", () => {
  const preferences = preferencesIn(new FakeStorage(FORMAT_1));
  preferences.offer({ ...DEFAULT_SETTINGS, look: '3d' }, false);
  expect(preferences.settings.look).toBe('crt');
  preferences.offer(DEFAULT_SETTINGS, false);
  expect(preferences.settings).toMatchObject({ look: 'classic', volume: 20 });
});

test("a lock sets the visitor's choices aside, all but the sound, and gives them back", () => {
  const storage = new FakeStorage(FORMAT_1);
  const preferences = preferencesIn(storage);
  preferences.offer(DEFAULT_SETTINGS, true);
  for (const name of NAMES) preferences.change(name);
  expect(preferences.settings).toEqual({ ...DEFAULT_SETTINGS, sound: true, volume: 40 });
  preferences.offer(DEFAULT_SETTINGS, false);
  expect(preferences.settings).toMatchObject({ look: 'crt', holdToFire: false, slow: true });
  expect(preferencesIn(storage).settings).toEqual(preferences.settings);
});
