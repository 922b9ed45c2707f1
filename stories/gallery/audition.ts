import { Synthesizer } from '../../src/audio/synthesizer.ts';
import type { Game } from '../../src/engine.ts';

const SAMPLE_RATE = 32_000;
const VOLUME = 60;

/** A sound with no length of its own lasts while it is cued. Here that is a second. */
function secondsOf(game: Game, name: string): number {
  return (game.sounds?.[name]?.frames ?? 60) / 60;
}

/** Plays one of a game's sounds through the package's own synthesizer. */
export function audition(context: BaseAudioContext, game: Game, name: string): void {
  const synthesizer = new Synthesizer(context);
  synthesizer.setVolume(VOLUME);
  synthesizer.play([{ name, x: game.field.width / 2 }], game);
  synthesizer.silence(context.currentTime + secondsOf(game, name));
}

/** How loud a sound is along its length, in so many slices. It is rendered offline, and nothing is heard. */
export async function peaksOf(game: Game, name: string, slices: number): Promise<number[]> {
  const context = new OfflineAudioContext(1, Math.ceil(secondsOf(game, name) * SAMPLE_RATE), SAMPLE_RATE);
  audition(context, game, name);
  const samples = (await context.startRendering()).getChannelData(0);
  const size = samples.length / slices;
  return Array.from({ length: slices }, (_, slice) =>
    samples.subarray(slice * size, (slice + 1) * size).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
  );
}
