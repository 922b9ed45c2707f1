import type { Cabinet } from '../cabinet/cabinet.ts';
import { listen, together } from '../input/listen.ts';
import { isHeard } from '../machines/cabinet-machine.ts';
import { Synthesizer } from './synthesizer.ts';

/** Time for the last notes to die away before the audio hardware is let go. */
const FADE_MS = 50;
/** Audio hardware takes a moment to wake. What is cued in so many frames meanwhile is played when it does. */
const WAKING_FRAMES = 20;

/** Plays a visitor's game or a replay aloud. At any other time, and while muted, no audio context is running. */
export class Speaker {
  readonly #cabinet: Cabinet;
  #audio: { readonly context: AudioContext; readonly synthesizer: Synthesizer } | undefined;
  #volume = 0;
  #lastFrame = 0;
  #waited = 0;
  /** It stands in for `userActivation`, which Firefox lacks before version 120. */
  #touched = false;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  connect(root: HTMLElement): () => void {
    const follow = (): void => this.#follow();
    const touch = (): void => {
      this.#touched = true;
      follow();
    };
    follow();
    return together(
      this.#cabinet.subscribe(follow),
      // A game that the host or a pad started may not sound until the visitor touches the page.
      listen(root.ownerDocument, { keydown: touch, pointerup: touch }, { capture: true }),
      () => this.#close(),
    );
  }

  /** Call it after each frame. */
  hear(): void {
    if (!this.#cabinet.play) return;
    const { session, cues = session.cues } = this.#cabinet.play;
    const { frame, game } = session;
    // At the slower speed, some frames take no step.
    if (frame === this.#lastFrame) return;
    this.#lastFrame = frame;
    if (this.#volume === 0 || !this.#audio) return;
    const { context, synthesizer } = this.#audio;
    this.#waited = context.state === 'running' ? 0 : this.#waited + 1;
    // A context that stays asleep would save the cues up, and play them all at once.
    if (this.#waited > WAKING_FRAMES) synthesizer.silence();
    else synthesizer.play(cues, game);
  }

  #follow(): void {
    const { settings } = this.#cabinet.settings.getSnapshot().context;
    const heard = isHeard(this.#cabinet.actor.getSnapshot());
    // Browsers warn of any sound before the visitor's first key or tap, and some have Web Audio turned off.
    const allowed = (navigator.userActivation?.hasBeenActive ?? this.#touched) && globalThis.AudioContext;
    const volume = heard && settings.sound && allowed ? settings.volume : 0;
    if (volume > 0) this.#open();
    if (volume === this.#volume || !this.#audio) return;
    this.#volume = volume;
    const { context, synthesizer } = this.#audio;
    synthesizer.setVolume(volume);
    if (volume > 0) return;
    synthesizer.silence();
    this.#waited = 0;
    setTimeout(() => {
      if (this.#volume === 0 && context.state !== 'closed') void context.suspend();
    }, FADE_MS);
  }

  #open(): void {
    if (!this.#audio) {
      const context = new AudioContext();
      this.#audio = { context, synthesizer: new Synthesizer(context) };
    }
    // It is refused if there is no audio device, or the context closes first. The game goes on without.
    if (this.#volume === 0 || this.#audio.context.state !== 'running') this.#audio.context.resume().catch(() => {});
  }

  #close(): void {
    const audio = this.#audio;
    this.#audio = undefined;
    this.#volume = 0;
    audio?.synthesizer.silence();
    if (audio) setTimeout(() => void audio.context.close(), FADE_MS);
  }
}
