import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'vite';

const RATE = 48_000;
const FRAME = RATE / 60;

export type Samples = Float32Array;

export interface Performance {
  game: { field: { width: number }; sounds?: object };
  /** The cues of each frame. Silent frames follow, up to `frames`. */
  cues: { name: string; x: number }[][];
  frames: number;
  volume?: number;
  /** The frame on which the game is paused. */
  silenceAt?: number;
}

let bundle: Promise<string> | undefined;

/** Gives the page `synth.Synthesizer`, which the package does not export. */
export async function loadSynthesizer(page: Page) {
  const entry = fileURLToPath(new URL('../../src/audio/synthesizer.ts', import.meta.url));
  bundle ??= build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'synth', formats: ['iife'] } },
  }).then(([{ output }]) => output[0].code);
  await page.addScriptTag({ content: await bundle });
}

/** Renders cues offline, and returns what each ear hears, and both together. */
export async function render(page: Page, { game: { field, sounds }, ...rest }: Performance) {
  const channels = await page.evaluate(
    async ({ game, cues, frames, volume = 60, silenceAt, rate }) => {
      // The same noise on every run.
      let seed = 1;
      Math.random = () => {
        seed = (seed * 48_271) % 2_147_483_647;
        return seed / 2_147_483_647;
      };
      // A few frames ahead of the first cue, for the volume to settle.
      const lead = 3;
      const context = new OfflineAudioContext(2, ((lead + frames) * rate) / 60, rate);
      const synthesizer = new synth.Synthesizer(context);
      synthesizer.setVolume(volume, 0);
      for (let frame = 0; frame < (silenceAt ?? frames); frame++) {
        synthesizer.play(cues[frame] ?? [], game, (lead + frame) / 60);
      }
      if (silenceAt) synthesizer.silence((lead + silenceAt) / 60);
      const buffer = await context.startRendering();
      const samples = (ear: number) => buffer.getChannelData(ear).slice((lead * rate) / 60);
      return [0, 1].map((ear) => new Uint8Array(samples(ear).buffer).toBase64());
    },
    { game: { field, sounds }, ...rest, rate: RATE },
  );
  const [left, right] = channels.map((text) => new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer));
  return { left, right, both: left.map((sample, index) => (sample + right[index]) / 2) };
}

export function during(samples: Samples, fromFrame: number, toFrame: number): Samples {
  return samples.subarray(Math.round(fromFrame * FRAME), Math.round(toFrame * FRAME));
}

export function peak(samples: Samples): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

export function rms(samples: Samples): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

/** In frames, up to the last sample that is within 46 dB of the peak. */
export function length(samples: Samples): number {
  const floor = peak(samples) / 200;
  return samples.findLastIndex((sample) => Math.abs(sample) > floor) / FRAME;
}

/** In hertz, from the first upward crossing of zero to the last. For noise, it tells how bright it is. */
export function pitch(samples: Samples): number {
  const crossings = [...samples.keys()].filter((index) => samples[index - 1] < 0 && samples[index] >= 0);
  return (RATE * (crossings.length - 1)) / (crossings.at(-1) - crossings[0]);
}

/** The biggest change from one sample to the next. */
export function steepest(samples: Samples): number {
  return peak(samples.subarray(1).map((sample, index) => sample - samples[index]));
}

/** In decibels below full scale: the loudest tenth of a second, less the bass under 100 Hz, which is hardly heard. */
export function loudness(samples: Samples): number {
  let bass = 0;
  const heard = samples.map((sample) => {
    bass += ((2 * Math.PI * 100) / RATE) * (sample - bass);
    return sample - bass;
  });
  const windows = Array.from({ length: samples.length / FRAME - 5 }, (_, at) => rms(during(heard, at, at + 6)));
  return 20 * Math.log10(Math.max(...windows));
}

/** Runs in the page before anything else. It makes `window.ear`, which listens to every live audio context. */
export function installEar() {
  const LISTENER = `registerProcessor('ear', class extends AudioWorkletProcessor {
    process([[samples]]) {
      if (samples?.some((sample) => Math.abs(sample) > 0.01)) this.port.postMessage(0);
      return true;
    }
  })`;
  const contexts = [];
  const sources = [];
  window.ear = {
    contexts,
    /** How many blocks of samples with sound in them have reached the loudspeaker. */
    heard: 0,
    states: () => contexts.map(({ state, listening }) => (listening ? state : 'starting')),
    /** Each source that has been started, less any that was stopped before it could sound. */
    played: () => sources.filter(({ from, to }) => to - from > 0.03).map(({ type = 'noise' }) => type),
    /** How many sources would still be sounding 30 ms from now. */
    sounding: () => sources.filter(({ to, context }) => to > context.currentTime + 0.03).length,
  };

  window.AudioContext = class extends AudioContext {
    #tap = new GainNode(this);

    constructor() {
      super();
      contexts.push(this);
      this.audioWorklet.addModule(URL.createObjectURL(new Blob([LISTENER], { type: 'text/javascript' }))).then(() => {
        const listener = new AudioWorkletNode(this, 'ear');
        listener.port.onmessage = () => ear.heard++;
        this.#tap.connect(listener).connect(super.destination);
        this.listening = true;
      });
    }

    get destination() {
      return this.#tap;
    }
  };

  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
    const { start, stop } = prototype;
    prototype.start = function (from) {
      sources.push(Object.assign(this, { from, to: Number.POSITIVE_INFINITY }));
      start.call(this, from);
    };
    prototype.stop = function (to) {
      this.to = to;
      stop.call(this, to);
    };
  }
}
