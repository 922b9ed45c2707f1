import { expect, test } from 'vitest';
import { Dot, tiny } from './tiny-game.ts';

const nothing = () => undefined;
const opening = (answer) => ({ pace: { opening: () => answer } });

test.each<[string, any]>([
  ['what pace.extraLives returns must be a whole number', { pace: { extraLives: nothing } }],
  ['what pace.extraLives returns must be a whole number', { pace: { extraLives: (score) => score / 1000 } }],
  ['what pace.opening returns must be an object, not undefined', opening(undefined)],
  ['capsule in what pace.opening returns must be a whole number from 0 to 216000, not undefined', opening({})],
  ['banner in what pace.opening returns must be a whole number', opening({ banner: -1, capsule: 1 })],
  ['must be hold, banner or capsule, not "baner"', opening({ baner: 9, capsule: 1 })],
  ['what player returns must be a flyer, not undefined', { player: nothing }],
  ['what wave returns must be a list, not undefined', { wave: nothing }],
  ['each of what wave returns must be a flyer, not this list', { wave: () => [[new Dot(0, 0)]] }],
  ['what coin returns must be a list, not this object', { coin: () => new Dot(0, 0) }],
])('a hook that returns the wrong thing is named: %s', (message, changes) => {
  expect(() => tiny([Dot], changes).mix.report.score(10)).toThrow(message);
});

test('a player who is hit with no explosion would burn for ever, so that is refused', () => {
  const { mix } = tiny([], opening({ capsule: 0 }));
  expect(() => mix.report.playerHit(undefined as any)).toThrow('the explosion given to playerHit must be a flyer');
});
