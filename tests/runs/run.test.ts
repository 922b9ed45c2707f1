import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bricks } from '../../examples/bricks/bricks.ts';
import {
  asteroids,
  Button,
  decodeRun,
  defineGame,
  encodeRun,
  invaders,
  RunError,
  verifyRun,
} from '../../src/engine.ts';
import { checksum } from '../../src/session/checksum.ts';
import { Playback } from '../../src/session/playback.ts';
import { startSession } from '../../src/session/start.ts';
import FORMAT_1 from './format-1.json';
import { anyOptions, GAMES, play, stateAt, stateOf } from './played.ts';

const SAMPLE = FORMAT_1[3].run;
const sealed = (text: string) => `${text}.${checksum(text).toString(36).padStart(7, '0')}`;
const withData = (data: string, head = '1.invaders.1.seed0') => sealed(`${head}.${data.length}.${data}`);
const reasonFor = (run, options?) =>
  verifyRun(run, options).then(
    () => 'none',
    (error) => (error instanceof RunError ? error.reason : error),
  );
const fingerprintOf = async (played) => (await verifyRun(await encodeRun(played))).fingerprint;

// If one fails, a rule or the format has changed: mend the code, and never the sample.
test.each(FORMAT_1)('a run in format 1 plays to the same end: $game, $scores', async ({ run, ...end }) => {
  expect(await verifyRun(run)).toMatchObject({ ...end, score: Math.max(...end.scores), ended: 'lives' });
});

describe.each(GAMES)('in $title', (game) => {
  test('decoding gives back what was encoded, in text that is safe in a link', async () => {
    await fc.assert(
      fc.asyncProperty(anyOptions, fc.uint8Array({ maxLength: 9000, size: 'max' }), async (options, buttons) => {
        const run = await encodeRun({ game: game.id, options, buttons });
        expect(run).toMatch(/^[\w.-]+[a-z\d]$/);
        expect(await decodeRun(run)).toEqual({ game: game.id, rules: 1, options, buttons });
      }),
      { seed: 16, numRuns: 30 },
    );
  });

  test('a run verifies as its game went, and any seeks in it equal playing to that frame', async () => {
    await fc.assert(
      fc.asyncProperty(anyOptions, fc.array(fc.nat(1000), { minLength: 4, maxLength: 4 }), async (options, places) => {
        const played = play(game, options);
        const { frame, hud } = played.session;
        expect(await verifyRun(await encodeRun(played), { games: [bricks] })).toMatchObject({
          options,
          frames: frame,
          scores: hud.scores,
        });

        const playback = new Playback(() => startSession(game, options), played.buttons);
        for (const target of places.map((place) => Math.round((frame * place) / 1000))) {
          // A seek that is cut off, as by a finger that drags on, must not spoil the next.
          playback.goTo(target >> 1, 0);
          await playback.seek(target);
          expect(stateOf(playback.session)).toEqual(stateAt(game, played, target));
        }
      }),
      { seed: 16, numRuns: 5 },
    );
  });
});

test('a minute of restless hands fits in 1,000 characters', async () => {
  const presses = fc.sample(
    fc.tuple(fc.constantFrom(0, 1, 2, 4, 5, 6, 8, 9, 10, 12), fc.integer({ min: 3, max: 20 })),
    { seed: 16, numRuns: 600 },
  );
  const buttons = presses.flatMap(([held, frames]) => Array(frames).fill(held)).slice(0, 3600);
  expect(buttons).toHaveLength(3600);
  expect((await encodeRun({ game: 'asteroids', options: { seed: 0xffff_ffff }, buttons })).length).toBeLessThan(1000);
});

describe('the fingerprint', () => {
  const played = play(invaders, { seed: 5 });

  test.each([
    ['bits that no button has', { buttons: played.buttons.map((held, frame) => held | ((frame % 8) << 5)) }],
    ['buttons that the game does not use', { buttons: played.buttons.map((held) => held | Button.thrust) }],
    ['a seed with the same opening', { options: { ...played.options, seed: 215 } }],
    ['steering before the cannon has come', { buttons: played.buttons.with(10, Button.left) }],
    ['buttons after the end', { buttons: [...played.buttons, 4, 0, 4] }],
  ])('is the same for a copy with %s', async (_, change) => {
    expect(await encodeRun({ ...played, ...change })).not.toBe(await encodeRun(played));
    expect(await fingerprintOf({ ...played, ...change })).toBe(await fingerprintOf(played));
  });

  test('differs between games that went differently', async () => {
    const games = [1, 2, 3].flatMap((seed) => [play(invaders, { seed }), play(asteroids, { seed })]);
    games.push(play(invaders, { seed: 1 }, (advice, { frame }) => (frame < 200 ? 0 : advice)));
    expect(new Set(await Promise.all(games.map(fingerprintOf))).size).toBe(games.length);
  });
});

describe('bad input', () => {
  test('spaces and line breaks do not matter', async () => {
    expect(await decodeRun(` \t${SAMPLE.replace(/.{7}/g, '$&\r\n \u200b')}`)).toEqual(await decodeRun(SAMPLE));
  });

  test('a run that stops anywhere is cut short', async () => {
    for (let length = 1; length < SAMPLE.length; length++)
      expect(await reasonFor(SAMPLE.slice(0, length))).toBe('cutShort');
  });

  test('a change to any letter or digit of the game, options, buttons or checksum is an alteration', async () => {
    const length = SAMPLE.split('.', 4).join('.').length + 1;
    for (let at = 2; at < SAMPLE.length; at++) {
      if (SAMPLE[at] === '.' || (at >= length && at < SAMPLE.indexOf('.', length))) continue;
      expect(await reasonFor(SAMPLE.slice(0, at) + (SAMPLE[at] === 'a' ? 'b' : 'a') + SAMPLE.slice(at + 1))).toBe(
        'altered',
      );
    }
  });

  test.each([
    [`2${SAMPLE.slice(1)}`, 'newer', /newer format/],
    [withData('AwA', '1.invaders.1.seed0-gravity9'), 'newer', /newer format/],
    [withData('AwA', '1.invaders.2.seed0'), 'otherRules', /version 2 of the rules of invaders, and not 1/],
    [
      withData('AwA', '1.bricks.1.seed0'),
      'otherGame',
      /"bricks", which is unknown here. It must be for invaders or asteroids/,
    ],
    [withData('AwA', '1.invaders.1.lives100'), 'altered', /altered/],
    [withData('AwA'), 'unfinished', /unfinished/],
    [withData('!!!'), 'altered', /altered/],
    ['https://example.com/', 'notARun', /not a run/],
    ['', 'notARun', /not a run/],
    [undefined, 'notARun', /must be text from encodeRun, not undefined/],
    ['1'.repeat(4_000_001), 'tooLong', /too long.*2592000 frames/],
  ])('refusal %# says why', async (run: any, reason, message) => {
    expect(await reasonFor(run)).toBe(reason);
    await expect(verifyRun(run)).rejects.toThrow(message);
  });

  test('the limit counts inflated frames, and what lies past it is never inflated', async () => {
    const { frames } = FORMAT_1[3];
    expect(await reasonFor(SAMPLE, { maxFrames: frames })).toBe('none');
    expect(await reasonFor(SAMPLE, { maxFrames: frames - 1 })).toBe('tooLong');
    // Its end is damaged, which only a decoder that got that far would find.
    const bomb = deflateRawSync(Buffer.alloc(100_000_000)).subarray(0, -9).toString('base64url');
    expect(await reasonFor(withData(bomb))).toBe('tooLong');
  });

  test('whatever the decoder is given, it reads it or says why not', async () => {
    const body = SAMPLE.slice(0, -8);
    const edited = fc
      .tuple(fc.nat(body.length), fc.nat(6), fc.stringMatching(/^[\w.-]{0,6}$/))
      .map(([at, cut, added]) => body.slice(0, at) + added + body.slice(at + cut));
    const junk = fc.uint8Array().map((bytes) => withData(Buffer.from(bytes).toString('base64url')));
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.string({ unit: 'binary' }), edited, edited.map(sealed), junk), async (text) => {
        const decoded = await decodeRun(text, { maxFrames: 10_000 }).catch((error) => error);
        expect(decoded instanceof RunError || decoded.buttons.length <= 10_000).toBe(true);
      }),
      { seed: 16, numRuns: 1500 },
    );
  });

  test.each([
    [{ game: 'Not an id' }, /A game's id must be/],
    [{ options: { lives: 0 } }, /lives must be a whole number from 1 to 99/],
    [{ buttons: 'abc' }, /buttons must be a Uint8Array or a list/],
    [{ buttons: [256] }, /buttons must be a whole number from 0 to 255/],
  ])('encodeRun refuses %j', async (change: any, message) => {
    await expect(encodeRun({ game: 'invaders', options: {}, buttons: [], ...change })).rejects.toThrow(message);
  });
});

test('a game whose rules have changed still verifies its old runs by its old definition', async () => {
  const newer = defineGame({ ...bricks, rules: 2 } as any);
  const played = play(bricks);
  const run = await encodeRun(played);
  expect(await reasonFor(run, { games: [newer] })).toBe('otherRules');
  expect(await reasonFor(run, { games: [newer, bricks] })).toBe('none');
  expect(await reasonFor(await encodeRun({ ...played, game: newer }), { games: [newer] })).toBe('none');
});
