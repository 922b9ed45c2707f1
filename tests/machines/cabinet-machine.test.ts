import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { cabinetMachine } from '../../src/engine.ts';
import { FrameClock } from '../../src/machines/frame-clock.ts';

function pass(clock: FrameClock) {
  clock.beginFrame();
  clock.endFrame();
}

/** The bare machine, after these events. A number lets that many frames pass. */
function after(...steps: any[]) {
  const clock = new FrameClock();
  const actor = createActor(cabinetMachine, { clock, input: { games: 2 } });
  const orders: string[] = [];
  const signed: string[] = [];
  actor.on('*', ({ type }) => orders.push(type));
  actor.on('sign', ({ player, initials }) => signed.push(`${player} ${initials}`));
  actor.start();
  for (const step of steps) {
    if (typeof step === 'number') for (let frame = 0; frame < step; frame++) pass(clock);
    else actor.send(typeof step === 'string' ? { type: step } : step);
  }
  const snapshot = actor.getSnapshot();
  return {
    at: (state) => snapshot.hasTag(state) || snapshot.matches(state),
    context: snapshot.context,
    orders,
    signed,
  };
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

const open = (screen: string) => ({ type: 'open', screen });
const typing = (text: string) => [...text].map((letter) => ({ type: 'typeLetter', letter }));
const highScoreBy = (...signers: number[]) => ['start', { type: 'sessionEnded', signers }];
const TWO_MINUTES = 120 * 60;

test.each(['board', 'settings', 'controls'])('the menu opens %s, and going back retraces the way', (screen) => {
  const there = [open('menu'), open(screen)];
  expect(after(...there).at(screen)).toBe(true);
  expect(after(...there, 'back').at('menu')).toBe(true);
  expect(after(...there, 'back', 'back').at('demo')).toBe(true);
});

test('a menu waits for as long as it takes, and needs no frames', () => {
  const { at } = after(open('menu'), 2 * TWO_MINUTES);
  expect([at('menu'), at('asleep')]).toEqual([true, true]);
});

test('the menu picks a game and its players, and a restart keeps both', () => {
  const { context } = after(open('menu'), 'nextGame', { type: 'start', players: 2 }, 'pause', 'restart');
  expect(context).toMatchObject({ game: 1, players: 2 });
});

test.each(['settings', 'controls'])('going back from %s in a pause leaves the game paused', (screen) => {
  expect(after('start', 'pause', open(screen)).at(screen)).toBe(true);
  expect(after('start', 'pause', open(screen), 'back').at('pause')).toBe(true);
});

test('attract mode rests after two minutes, counted from the last sign of a visitor', () => {
  expect(after(TWO_MINUTES - 1).at('asleep')).toBe(false);
  expect(after(TWO_MINUTES).at('asleep')).toBe(true);
  expect(after(100, 'stir', TWO_MINUTES - 1).at('asleep')).toBe(false);
});

test.each(['stir', 'resume', 'confirm'])('%s ends the rest', (event) => {
  expect(after(TWO_MINUTES, event).at('asleep')).toBe(false);
});

const REDUCED_MOTION = { type: 'calm', calm: true };

test.each(['pause', 'press.pause', REDUCED_MOTION])(
  'after %j attract mode is still until the visitor resumes it',
  (event) => {
    expect(after(event, 'stir').at('asleep')).toBe(true);
    expect(after(event, 'start').at('asleep')).toBe(false);
    expect(after(event, 'start', 'pause', 'resume', 'pause', 'quit').at('asleep')).toBe(true);
    expect(after(event, 'press.pause').at('asleep')).toBe(false);
  },
);

test("the host's resume undoes its own pause, and never the visitor's wish for stillness", () => {
  expect(after('pause', 'resume').at('asleep')).toBe(false);
  for (const wish of ['press.pause', REDUCED_MOTION]) expect(after(wish, 'pause', 'resume').at('asleep')).toBe(true);
});

test('Backspace erases the letter that was typed last', () => {
  const signedAfter = (...steps) => after(...highScoreBy(1), 90, ...steps, 'press.enter').signed;
  expect(signedAfter(...typing('abc'), 'press.undo', ...typing('x'))).toEqual(['1 ABX']);
  expect(signedAfter(...typing('ab'), 'press.undo', ...typing('x'))).toEqual(['1 AX-']);
  expect(signedAfter(...typing('abc'), 'press.undo', 'press.undo', ...typing('x'))).toEqual(['1 AX-']);
});

test('a high score is signed once, and the table follows', () => {
  const { at, signed } = after(...highScoreBy(1), 90, ...typing('pam'), 'confirm');
  expect([signed, at('highScores')]).toEqual([['1 PAM'], true]);
});

test.each(['confirm', 'back', 'stir'])('a mashed %s does not run on into the initials', (event) => {
  const { at, signed } = after(...highScoreBy(1), ...Array.from({ length: 20 }, () => [event, 12]).flat(), 90);
  expect([signed, at('initials')]).toEqual([[], true]);
});

test('two players sign in turn, each from AAA', () => {
  const { signed } = after(...highScoreBy(1, 2), 90, ...typing('pam'), 'confirm', ...typing('j'), 'confirm');
  expect(signed).toEqual(['1 PAM', '2 J--']);
});

test('initials are taken as they stand after 15 seconds with no sign of the player', () => {
  const begun = [...highScoreBy(1), 90, 800, ...typing('j'), 800, 'stir'];
  expect(after(...begun, 899).signed).toEqual([]);
  expect(after(...begun, 900).signed).toEqual(['1 J--']);
});

test("a start by the host in the middle of signing keeps the player's initials", () => {
  expect(after(...highScoreBy(1), 90, ...typing('jo'), 'start').signed).toEqual(['1 JO-']);
});

test.each(['confirm', 'back', 'stir'])('each %s at game over puts off the invitation for 1.5 seconds', (event) => {
  const mashed = ['start', 'sessionEnded', 80, event];
  expect([after(...mashed, 89).at('playAgain'), after(...mashed, 90).at('playAgain')]).toEqual([false, true]);
});

test.each([
  ['confirm in attract mode', ['quit', 'confirm']],
  ['start at game over', ['sessionEnded', 'start']],
])("%s forgets the last game's two players", (_, events) => {
  expect(after({ type: 'start', players: 2 }, ...events).context.players).toBeUndefined();
});

test.each([
  ['1 BAA', [{ type: 'rollLetter', by: 1 }]],
  ['1 AJA', [{ type: 'moveSlot', by: 1 }, ...typing('j')]],
])('rolling and moving edit the initials, here to %s, and each buys 15 seconds more', (initials, [first, ...rest]) => {
  expect(after(...highScoreBy(1), 90, 800, first, 899).signed).toEqual([]);
  expect(after(...highScoreBy(1), 90, first, ...rest, 'confirm').signed).toEqual([initials]);
});

test("the next game's initials start as the last were left, with the cursor on the first", () => {
  const { signed } = after(
    ...highScoreBy(1),
    90,
    ...typing('pam'),
    'confirm',
    ...highScoreBy(1),
    90,
    ...Array(3).fill('press.up'),
    'confirm',
  );
  expect(signed).toEqual(['1 PAM', '1 SAM']);
});
