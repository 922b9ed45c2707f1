import type { Cabinet } from '../cabinet/cabinet.ts';
import { listen, together } from '../input/listen.ts';
import { watchMotionPreference } from '../input/reduced-motion.ts';
import { Damage } from './damage.ts';
import { watchDeviceSize } from './device-size.ts';
import { watchPalette } from './palette.ts';
import type { CreateRenderer, Renderer, Stage } from './renderer.ts';
import { Resolution } from './resolution.ts';

interface DisplayOptions {
  /** The element to fill. */
  readonly tube: HTMLElement;
  readonly swatches: Element;
  readonly cabinet: Cabinet;
  readonly createRenderer: CreateRenderer;
  /** The first picture is up. */
  onDrawing(): void;
  /** The renderer could not start, or has lost its context. */
  onFailure(error: unknown): void;
}

/** Keeps a canvas at the right size, look and colours, showing whatever session the cabinet has on screen. */
export class Display {
  readonly #options: DisplayOptions;
  // A canvas of its own, since a canvas keeps its first context for life, even a lost one.
  readonly #canvas = document.createElement('canvas');
  readonly #stage: Stage;
  readonly #stopWatching: () => void;
  #renderer: Renderer | undefined;
  #drawing = false;
  #resolution = new Resolution();
  /** The resolution's scale when the canvas was last fitted. */
  #scale = 1;
  #width = 0;
  #height = 0;

  constructor(options: DisplayOptions) {
    const { tube, swatches, cabinet, onFailure } = options;
    let { session } = cabinet.play;
    this.#options = options;
    const stage: Stage = {
      game: session.game,
      picture: session.picture(),
      damage: new Damage(),
      palette: { inks: [] },
      look: cabinet.state.settings.look,
      width: 0,
      height: 0,
      time: 0,
      elapsed: 0,
      calm: false,
    };
    this.#stage = stage;
    tube.append(this.#canvas);
    this.#stopWatching = together(
      listen(this.#canvas, {
        webglcontextlost: () => onFailure(new Error('The WebGL context was lost.')),
        contextrestored: () => this.draw(),
      }),
      watchMotionPreference((calm) => {
        stage.calm = calm;
      }),
      watchPalette(swatches, (palette) => {
        stage.palette = palette;
        this.draw();
      }),
      watchDeviceSize(tube, (width, height) => {
        this.#width = width;
        this.#height = height;
        this.draw();
      }),
      cabinet.subscribe(() => {
        const { look } = cabinet.state.settings;
        if (look === stage.look && cabinet.play.session === session) return;
        if (look !== stage.look) this.#resolution = new Resolution();
        stage.look = look;
        // Nothing of the last session may glow or tumble on into this one.
        this.draw(cabinet.play.session === session ? 0 : Number.POSITIVE_INFINITY);
        session = cabinet.play.session;
      }),
    );
  }

  /** Draws, so many frames after the last picture. With `live`, they passed in real time. */
  draw(frames = 0, live = false): void {
    if (this.#width === 0 || this.#height === 0) return;
    if (live) this.#resolution.note(frames);
    const { cabinet, createRenderer, onDrawing, onFailure } = this.#options;
    const { session } = cabinet.play;
    const stage = this.#stage;
    const afresh = frames === 0 || frames === Number.POSITIVE_INFINITY || this.#resolution.scale !== this.#scale;
    if (afresh) this.#fit();
    stage.game = session.game;
    stage.picture = session.picture();
    stage.damage.assess(stage.picture, afresh);
    stage.elapsed = Math.min(frames, 600);
    stage.time += stage.elapsed;
    try {
      this.#renderer ??= createRenderer(this.#canvas, stage, () => this.draw());
      if (!this.#renderer.draw() || this.#drawing) return;
      this.#drawing = true;
      onDrawing();
    } catch (error) {
      onFailure(error);
    }
  }

  dispose(): void {
    this.#stopWatching();
    this.#renderer?.dispose();
    this.#canvas.remove();
  }

  #fit(): void {
    const stage = this.#stage;
    // Crisp pixels are all that the classic look has, so it gives up only what a dense screen adds.
    const least = Math.min(1, (stage.look === 'classic' ? 1 : 0.5) / devicePixelRatio);
    this.#scale = this.#resolution.scale;
    const scale = Math.max(this.#scale, least);
    const width = Math.ceil(this.#width * scale);
    // Stretched without smoothing, a smaller picture would have uneven pixels.
    if (width !== stage.width) this.#canvas.toggleAttribute('data-stretched', scale < 1);
    stage.width = width;
    stage.height = Math.ceil(this.#height * scale);
  }
}
