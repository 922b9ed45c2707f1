import type { Cabinet } from '../machines/cabinet.ts';
import { listen, together } from './listen.ts';
import { Synthesizer } from './synthesizer.ts';

/** Time for the last notes to die away before the audio hardware is let go. */
const FADE_MS = 50;

/** Plays a visitor's game aloud. At any other time, and while muted, no audio context is running. */
export class Speaker {
  readonly #cabinet: Cabinet;
  #audio: { readonly context: AudioContext; readonly synthesizer: Synthesizer } | undefined;
  #volume = 0;
  #lastFrame = 0;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
  }

  connect(root: HTMLElement): () => void {
    const follow = (): void => this.#follow();
    follow();
    return together(
      this.#cabinet.subscribe(follow),
      // A game that the host or a pad started may not sound until the visitor touches the page.
      listen(root, { keydown: follow, pointerup: follow }),
      () => this.#close(),
    );
  }

  /** Call it after each frame. */
  hear(): void {
    // A context that has yet to start would save these up, and play them all at once.
    if (this.#volume === 0 || this.#audio?.context.state !== 'running') return;
    const { frame, cues, game } = this.#cabinet.play.session;
    // At the slower speed, some frames take no step.
    if (frame !== this.#lastFrame) this.#audio.synthesizer.play(cues, game);
    this.#lastFrame = frame;
  }

  #follow(): void {
    const { running, state } = this.#cabinet;
    // Browsers warn of any sound before the visitor's first key or tap.
    const allowed = navigator.userActivation?.hasBeenActive;
    const volume = running && state.settings.sound && allowed ? state.settings.volume : 0;
    if (volume > 0) this.#open();
    if (volume === this.#volume || !this.#audio) return;
    this.#volume = volume;
    const { context, synthesizer } = this.#audio;
    synthesizer.setVolume(volume);
    if (volume > 0) return;
    synthesizer.silence();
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
    audio?.synthesizer.setVolume(0);
    if (audio) setTimeout(() => void audio.context.close(), FADE_MS);
  }
}
