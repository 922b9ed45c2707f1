import type { Game } from '../core/game.ts';
import type { Sound, Voice } from '../core/sound.ts';
import type { Cue } from '../session/session.ts';

const FRAME = 1 / 60;
/** In seconds. Every change of level takes this long, or it would click. */
const EASE = 0.004;
const RELEASE = 6 * EASE;
/** Short of 1, since a sound in one ear alone is tiring in headphones. */
const WIDEST_PAN = 0.8;

/** The last seconds of a round, in a game that has no sound of its own for them. */
const COUNTDOWN: Sound = { frames: 9, voices: [{ wave: 'square', pitch: 1320, level: 0.25 }] };

interface Note {
  readonly sound: Sound;
  readonly pan: AudioParam;
  stop(time: number): void;
}

/** Turns cues into sound. It works on an offline context too. */
export class Synthesizer {
  readonly #context: BaseAudioContext;
  readonly #master: GainNode;
  readonly #noise: AudioBuffer;
  /** What is sounding on each channel. */
  readonly #notes = new Map<string, Note>();
  /** Whether the last frame cued a sound with no length of its own. */
  #holding = false;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#master = new GainNode(context, { gain: 0 });
    // However many sounds coincide, this bends their sum under full scale. It takes a quarter of it, for headroom.
    const curve = Float32Array.from({ length: 1025 }, (_, index) => 0.95 * Math.tanh(index / 128 - 4));
    this.#master.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
    this.#noise = context.createBuffer(1, 2 * context.sampleRate, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
  }

  /** 0 to 100. Squared, since that is nearer to how loudness is heard. */
  setVolume(volume: number, time = this.#context.currentTime): void {
    this.#master.gain.setTargetAtTime((volume / 100) ** 2 / 4, time, EASE);
  }

  /** Plays one frame's cues. A sound with no length of its own stops when a frame no longer cues it. */
  play(cues: readonly Cue[], game: Game, at?: number): void {
    if (cues.length === 0 && !this.#holding) return;
    const time = at ?? this.#context.currentTime;
    this.#holding = false;
    // Of a crowd that cues one channel, only the last would be heard.
    const cued = new Map<string, [Sound, number]>();
    for (const { name, x } of cues) {
      const sound = game.sounds?.[name] ?? (name === 'countdown' ? COUNTDOWN : undefined);
      if (sound?.voices) cued.set(sound.channel ?? name, [sound, x]);
    }
    for (const [channel, { sound }] of this.#notes) if (!sound.frames && !cued.has(channel)) this.#stop(channel, time);
    for (const [channel, [sound, x]] of cued) {
      const pan = WIDEST_PAN * Math.min(Math.max((2 * x) / game.field.width - 1, -1), 1) || 0;
      const note = this.#notes.get(channel);
      this.#holding ||= !sound.frames;
      if (note?.sound === sound && !sound.frames) note.pan.setTargetAtTime(pan, time, 4 * FRAME);
      else {
        this.#stop(channel, time);
        this.#notes.set(channel, this.#start(sound, pan, time));
      }
    }
  }

  silence(time = this.#context.currentTime): void {
    for (const channel of this.#notes.keys()) this.#stop(channel, time);
  }

  #stop(channel: string, time: number): void {
    this.#notes.get(channel)?.stop(time);
    this.#notes.delete(channel);
  }

  #start(sound: Sound, pan: number, time: number): Note {
    const context = this.#context;
    const seconds = (sound.frames ?? 0) * FRAME;
    // The gate opens and shuts the note, at any moment. The envelope is its own shape, laid down in advance.
    const gate = new GainNode(context, { gain: 0 });
    const envelope = new GainNode(context);
    const panner = new StereoPannerNode(context, { pan });
    envelope.connect(gate).connect(panner).connect(this.#master);
    gate.gain.setTargetAtTime(1, time, EASE / 2);
    shape(envelope.gain, sound, time);

    const sources = sound.voices.flatMap((voice) => this.#voice(voice, envelope, time, seconds));
    for (const source of sources) source.start(time);
    sources[0]?.addEventListener('ended', () => panner.disconnect(), { once: true });

    let end = Number.POSITIVE_INFINITY;
    const stop = (when: number): void => {
      if (when >= end) return;
      end = when;
      gate.gain.setTargetAtTime(0, when, EASE);
      for (const source of sources) source.stop(when + RELEASE);
    };
    if (seconds) stop(time + seconds);
    return { sound, pan: panner.pan, stop };
  }

  #voice(
    { wave, pitch, level = 0.5, warble }: Voice,
    output: AudioNode,
    time: number,
    seconds: number,
  ): AudioScheduledSourceNode[] {
    const context = this.#context;
    const pitches = [pitch].flat();
    const [first = 440] = pitches;
    // On an oscillator, the filter only takes the edge off, as a cabinet's loudspeaker does.
    const filter = new BiquadFilterNode(context, { frequency: Math.min(12 * Math.max(...pitches), 12_000) });
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true })
        : new OscillatorNode(context, { type: wave });
    const tuned = source instanceof OscillatorNode ? source : filter;
    // Low noise has had most of its power filtered away.
    const gain = wave === 'noise' ? level * Math.min(Math.sqrt(2500 / first), 4) : level;
    source.connect(filter).connect(new GainNode(context, { gain })).connect(output);

    tuned.frequency.setValueAtTime(first, time);
    pitches.slice(1).forEach((next, index, rest) => {
      tuned.frequency.exponentialRampToValueAtTime(next, time + ((seconds || 1) * (index + 1)) / rest.length);
    });
    if (!warble) return [source];
    const swing = new OscillatorNode(context, { type: 'triangle', frequency: warble.rate });
    swing.connect(new GainNode(context, { gain: 100 * warble.semitones })).connect(tuned.detune);
    return [source, swing];
  }
}

function shape(level: AudioParam, { frames = 0, fades, beeps }: Sound, time: number): void {
  const levelAt = (frame: number): number => (fades && frames ? 0.03 ** (frame / frames) : 1);
  if (beeps) {
    for (let frame = 0, on = true; frame < frames; frame += beeps, on = !on) {
      level.setTargetAtTime(on ? levelAt(frame) : 0, time + frame * FRAME, EASE / 2);
    }
  } else if (fades) level.setValueAtTime(1, time).exponentialRampToValueAtTime(levelAt(frames), time + frames * FRAME);
}
