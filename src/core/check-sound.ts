import { type Sound, WAVES } from './sound.ts';
import { either, flag, invalid, list, record, wholeNumber } from './validate.ts';

export function checkSound(part: string, sound: Sound): void {
  const keys = ['voices', 'frames', 'fades', 'beeps', 'channel'];
  const { voices, frames, fades = false, beeps, channel = '' } = record(part, sound, keys);
  // Both fading and beeping are laid out over a length.
  if (frames !== undefined || fades || beeps) wholeNumber(`${part}: its frames`, 1, 600, frames);
  if (beeps !== undefined) wholeNumber(`${part}: its beeps`, 1, 600, beeps);
  flag(`${part}: its fades`, fades);
  if (typeof channel !== 'string') throw invalid(`${part}: its channel`, 'a name', channel);
  if (list(`${part}: its voices`, 4, voices).length === 0) throw invalid(`${part}: its voices`, '1 to 4', 0);
  for (const voice of voices) {
    const { wave, pitch, level = 0, warble } = record(`${part}: a voice`, voice, ['wave', 'pitch', 'level', 'warble']);
    if (!WAVES.includes(wave)) throw invalid(`${part}: its wave`, either(WAVES), wave);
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
    throw invalid(part, `a number from ${low} to ${high}`, got);
}
