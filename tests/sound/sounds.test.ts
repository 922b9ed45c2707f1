import { describe, expect, test } from 'vitest';
import { bricks } from '../../examples/bricks/bricks.ts';
import { asteroids, Button, createDriver, createSession, defineGame, invaders } from '../../src/engine.ts';

test.each([invaders, asteroids, bricks])('$title has a sound for every cue, and a cue for every sound', (game) => {
  const cued = new Set<string>();
  const sounds = Object.keys(game.sounds).sort();
  // A rookie seldom hits the saucer.
  for (let seed = 0; seed < 6 || (seed < 60 && cued.size < sounds.length); seed++) {
    const session = createSession({ game, seed, lives: 30 });
    const driver = createDriver(game);
    while (session.phase !== 'gameOver' && session.frame < 12_000) {
      session.step(driver(session) | (session.frame % 600 < 10 ? Button.thrust : 0));
      for (const { name } of session.cues) cued.add(name);
    }
  }
  expect([...cued].sort()).toEqual(sounds);
});

describe('a malformed sound is refused by name when', () => {
  const BEEP = { wave: 'sine', pitch: 440 };
  const sound = (changes: object) => ({ voices: [BEEP], ...changes });
  const voice = (changes: object) => ({ voices: [{ ...BEEP, ...changes }] });

  test.each<[string, unknown, string]>([
    ['it is a file name', 'zap.wav', ' must be an object, not "zap.wav"'],
    ['a key is misspelt', sound({ fade: true }), ' must be voices, frames, fades, beeps or channel, not "fade"'],
    ['it has no voices', {}, ': its voices must be a list'],
    ['its voices are none', { voices: [] }, ': its voices must be 1 to 4'],
    ['it has five voices', { voices: Array(5).fill(BEEP) }, ': its voices: its length must be at most 4'],
    ['its length is in seconds', sound({ frames: 0.5 }), ': its frames must be a whole number from 1 to 600'],
    ['it fades over no length', sound({ fades: true }), ': its frames must be a whole number'],
    ['it beeps over no length', sound({ beeps: 4 }), ': its frames must be a whole number'],
    ['its beeps have no length', sound({ frames: 9, beeps: 0 }), ': its beeps must be a whole number'],
    ['fades is a word', sound({ frames: 9, fades: 'no' }), ': its fades must be true or false'],
    ['its channel is an object', sound({ channel: {} }), ': its channel must be a name'],
    ['a voice is null', { voices: [null] }, ': a voice must be an object'],
    ['a wave is unknown', voice({ wave: 'saw' }), ': its wave must be sine, triangle, square, sawtooth or noise'],
    ['a pitch is a note', voice({ pitch: 'A4' }), ': its pitch must be a number from 20 to 12000, not "A4"'],
    ['a glide is empty', voice({ pitch: [] }), ': its pitch must be a number'],
    ['a glide ends at zero', voice({ pitch: [440, 0] }), ': its pitch must be a number from 20 to 12000, not 0'],
    ['a level is NaN', voice({ level: Number.NaN }), ': its level must be a number from 0 to 1'],
    ['a warble is a number', voice({ warble: 0 }), ': its warble must be an object'],
    ['a warble has no depth', voice({ warble: { rate: 4 } }), ": its warble's semitones must be a number"],
    [
      'a warble has a stray key',
      voice({ warble: { rate: 4, semitones: 1, wave: 'sine' } }),
      ': its warble must be rate',
    ],
  ])('%s', (_, zap, message) => {
    expect(() => defineGame({ ...bricks, sounds: { zap } })).toThrow(`sound "zap"${message}`);
  });
});
