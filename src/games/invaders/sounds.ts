import type { Sound } from '../../core/index.ts';

function marchNote(pitch: number): Sound {
  return {
    frames: 4,
    channel: 'march',
    // The square's overtones carry the note on a speaker that is too small for its bass.
    voices: [
      { wave: 'triangle', pitch, level: 0.5 },
      { wave: 'square', pitch, level: 0.3 },
    ],
  };
}

export const sounds: Record<string, Sound> = {
  march1: marchNote(98),
  march2: marchNote(87),
  march3: marchNote(78),
  march4: marchNote(73),
  shot: {
    frames: 18,
    fades: true,
    voices: [
      { wave: 'sawtooth', pitch: [1800, 700, 420], level: 0.55 },
      { wave: 'noise', pitch: [7000, 1500], level: 0.45 },
    ],
  },
  invaderKilled: {
    frames: 16,
    fades: true,
    voices: [
      { wave: 'square', pitch: [900, 1400, 300, 120], level: 0.42 },
      { wave: 'noise', pitch: [4000, 600], level: 0.75 },
    ],
  },
  cannonHit: {
    frames: 60,
    fades: true,
    voices: [
      { wave: 'noise', pitch: [2400, 700, 200], level: 1 },
      { wave: 'sawtooth', pitch: [130, 40], level: 0.6, warble: { rate: 12, semitones: 4 } },
    ],
  },
  saucer: { voices: [{ wave: 'triangle', pitch: 900, level: 0.3, warble: { rate: 6, semitones: 6 } }] },
  saucerHit: {
    frames: 66,
    fades: true,
    voices: [{ wave: 'square', pitch: [1200, 250], level: 0.35, warble: { rate: 11, semitones: 7 } }],
  },
  extraLife: { frames: 54, beeps: 6, voices: [{ wave: 'square', pitch: [880, 1760], level: 0.25 }] },
};
