import type { Sound } from '../../core/index.ts';

function beat(pitch: number): Sound {
  return {
    frames: 4,
    channel: 'beat',
    voices: [
      { wave: 'triangle', pitch, level: 0.5 },
      { wave: 'square', pitch, level: 0.27 },
    ],
  };
}

/** The cabinet has one explosion circuit, so a new one replaces the last. */
function explosion(pitch: number, level: number): Sound {
  return {
    frames: 63,
    fades: true,
    channel: 'explosion',
    voices: [
      { wave: 'noise', pitch: [pitch, pitch / 3], level },
      { wave: 'sine', pitch: [pitch / 8, pitch / 20], level: level / 2 },
    ],
  };
}

export const sounds: Record<string, Sound> = {
  beat1: beat(82),
  beat2: beat(73),
  shot: { frames: 16, fades: true, voices: [{ wave: 'square', pitch: [1500, 500, 260], level: 0.35 }] },
  saucerShot: { frames: 16, fades: true, voices: [{ wave: 'sawtooth', pitch: [2300, 1100], level: 0.55 }] },
  thrust: { voices: [{ wave: 'noise', pitch: 320, level: 0.7 }] },
  largeSaucer: { voices: [{ wave: 'triangle', pitch: 520, level: 0.28, warble: { rate: 4, semitones: 4 } }] },
  smallSaucer: { voices: [{ wave: 'triangle', pitch: 1150, level: 0.24, warble: { rate: 8, semitones: 4 } }] },
  largeExplosion: explosion(600, 1),
  mediumExplosion: explosion(1200, 0.85),
  smallExplosion: explosion(2400, 0.65),
  extraLife: { frames: 88, beeps: 4, voices: [{ wave: 'sine', pitch: 2600, level: 0.25 }] },
};
