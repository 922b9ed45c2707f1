import { expect, test } from 'vitest';
import { initialTransition, transition } from 'xstate';
import { arcadePhaseOf, cabinetMachine, screenOf } from '../../src/machines/cabinet-machine.ts';

const RUN = {
  game: 'game-1',
  options: { seed: 7, players: 2, lives: 5, wave: 1 },
  frames: 1000,
  score: 90,
  landmarks: [],
};
const EVENTS = {
  opened: { type: 'xstate.done.actor.open', output: RUN },
  gone: { type: 'xstate.done.actor.open' },
  refused: { type: 'xstate.error.actor.open', error: new RangeError('Cut short.') },
  found: { type: 'xstate.done.actor.seek' },
  caughtUp: { type: 'xstate.done.actor.catchUp' },
  saveFound: { type: 'xstate.done.actor.findSave', output: true },
  loaded: { type: 'xstate.done.actor.load', output: ['game-1'] },
  giveReplay: { type: 'load', given: 'replay' },
  giveChallenge: { type: 'load', given: 'challenge' },
  toTheEnd: { type: 'seek', frame: 5000 },
  watchRank: { type: 'watch', source: 3 },
  startForOne: { type: 'start', players: 1 },
  calm: { type: 'calm', calm: true },
};

function after(path: string) {
  let [snapshot]: any = initialTransition(cabinetMachine);
  for (const name of path.split(' ')) [snapshot] = transition(cabinetMachine, snapshot, EVENTS[name] ?? { type: name });
  return snapshot;
}

const WATCHING = 'giveReplay loaded opened';

test.each([
  ['giveReplay loaded', 'opening loading asleep'],
  ['giveReplay loaded refused', 'undefined loading asleep'],
  ['giveChallenge loaded opened', 'demo attract'],
  ['watch gone', 'demo attract'],
  ['watch back', 'demo attract'],
  ['watchRank opened back', 'board attract asleep'],
  [WATCHING, 'replay replay'],
  [`calm ${WATCHING}`, 'replay replay asleep'],
  ['calm watchRank opened', 'replay replay'],
  ...['pause', 'press.pause', 'press.select'].map((name) => [`${WATCHING} ${name}`, 'replay replay asleep']),
  ...['resume', 'press.pause', 'press.select'].map((name) => [`${WATCHING} pause ${name}`, 'replay replay']),
  ...['back', 'quit', 'press.undo', 'press.menu'].map((name) => [`${WATCHING} ${name}`, 'demo attract']),
  ...['race', 'confirm', 'press.start', 'start', 'restart'].map((name) => [`${WATCHING} ${name}`, 'game respawning']),
  [`${WATCHING} away`, 'replay replay'],
  [`${WATCHING} press.right`, 'replay replay asleep'],
  [`${WATCHING} press.right found`, 'replay replay'],
  [`${WATCHING} pause press.right found`, 'replay replay asleep'],
  [`${WATCHING} toTheEnd found`, 'replay replay asleep'],
  [`${WATCHING} toTheEnd found resume found`, 'replay replay'],
  [`${WATCHING} share`, 'share replay asleep'],
  [`${WATCHING} share back`, 'replay replay asleep'],
  ['continue', 'demo attract'],
  ['saveFound continue opened', 'opening loading asleep'],
  ['saveFound continue opened caughtUp', 'pause paused asleep'],
  ['saveFound continue gone', 'demo attract'],
])('after %s: %s', (path, expected) => {
  const snapshot = after(path);
  expect(`${screenOf(snapshot)} ${arcadePhaseOf(snapshot)}${snapshot.hasTag('asleep') ? ' asleep' : ''}`).toBe(
    expected,
  );
});

test.each([
  ['press.right press.right press.left', 300],
  ['press.left', 0],
  ['toTheEnd', 1000],
  ['toTheEnd found resume', 0],
])('%s seeks frame %i', (path, position) => {
  expect(after(`${WATCHING} ${path}`).context.status.position).toBe(position);
});

test.each([
  ['press.up press.up press.up press.up', 8],
  ['press.down press.down press.down', 0.25],
  ['changeSpeed changeSpeed changeSpeed changeSpeed', 0.25],
])('%s sets the speed to %d', (path, speed) => {
  expect(after(`${WATCHING} ${path}`).context.speed).toBe(speed);
});

test.each([
  [`${WATCHING} race`, true],
  [`${WATCHING} race restart`, true],
  [`${WATCHING} race quit start`, false],
  [`${WATCHING} start`, false],
  ['giveChallenge loaded opened start', true],
  ['giveChallenge loaded opened start quit confirm', true],
  ['giveChallenge loaded opened startForOne', false],
  ['giveChallenge loaded opened load loaded start', false],
  ['giveChallenge loaded opened saveFound continue opened caughtUp', true],
  ['saveFound continue opened caughtUp', false],
])('after %s, that the game is a race is %s', (path, races) => {
  expect(after(path).context.race).toBe(races ? RUN : undefined);
});
