export const WAVES = ['sine', 'triangle', 'square', 'sawtooth', 'noise'] as const;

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
