import { either, list, record, refusal, wholeNumber } from './refusal.ts';

const WAVES = ['sine', 'triangle', 'square', 'sawtooth', 'noise'] as const;

/** One oscillator, or one band of noise. */
export interface Voice {
  readonly wave: (typeof WAVES)[number];
  /** In hertz, 20 to 12,000. A list glides evenly from one to the next. Noise has nothing much above its pitch. */
  readonly pitch: number | readonly number[];
  /** 0 to 1. @default 0.5 */
  readonly level?: number;
  /** The pitch swings up and down by `semitones`, `rate` times a second. */
  readonly warble?: { readonly rate: number; readonly semitones: number };
}

/** What a cue sounds like. The cabinet synthesizes it. */
export interface Sound {
  readonly voices: readonly Voice[];
  /** How long it lasts, up to 600. Leave it out for a sound that lasts for as long as it is cued on every frame. */
  readonly frames?: number;
  /** Whether it dies away over its length, or stays level to the end. It needs `frames`. @default false */
  readonly fades?: boolean;
  /** Chops it into beeps: so many frames on, and as many off. It needs `frames`. */
  readonly beeps?: number;
  /** A new sound cuts off the last one on its channel. @default the cue's name */
  readonly channel?: string;
}

export function checkSound(part: string, sound: Sound): void {
  const keys = ['voices', 'frames', 'fades', 'beeps', 'channel'];
  const { voices, frames, fades = false, beeps, channel = '' } = record(part, sound, keys);
  // Both fading and beeping are laid out over a length.
  if (frames !== undefined || fades || beeps) wholeNumber(`${part}: its frames`, 1, 600, frames);
  if (beeps !== undefined) wholeNumber(`${part}: its beeps`, 1, 600, beeps);
  if (typeof fades !== 'boolean') throw refusal(`${part}: its fades`, 'true or false', fades);
  if (typeof channel !== 'string') throw refusal(`${part}: its channel`, 'a name', channel);
  if (list(`${part}: its voices`, 4, voices).length === 0) throw refusal(`${part}: its voices`, '1 to 4', 0);
  for (const voice of voices) {
    const { wave, pitch, level = 0, warble } = record(`${part}: a voice`, voice, ['wave', 'pitch', 'level', 'warble']);
    if (!WAVES.includes(wave)) throw refusal(`${part}: its wave`, either(WAVES), wave);
    const pitches = list(`${part}: its pitch`, 32, [pitch].flat());
    for (const each of [pitches[0], ...pitches]) checkRange(`${part}: its pitch`, 20, 12_000, each);
    checkRange(`${part}: its level`, 0, 1, level);
    if (warble === undefined) continue;
    record(`${part}: its warble`, warble, ['rate', 'semitones']);
    checkRange(`${part}: its warble's rate`, 0, 100, warble.rate);
    checkRange(`${part}: its warble's semitones`, 0, 12, warble.semitones);
  }
}

function checkRange(part: string, low: number, high: number, got: unknown): void {
  if (typeof got !== 'number' || !(got >= low && got <= high))
    throw refusal(part, `a number from ${low} to ${high}`, got);
}
