import type { Cabinet } from '../cabinet/cabinet.ts';
import { Demo } from '../cabinet/demo.ts';
import type { ShownSession } from '../cabinet/play.ts';
import { LONG_AGO, Picture } from '../core/picture.ts';
import { together } from '../input/listen.ts';
import { watchMotionPreference } from '../input/reduced-motion.ts';
import type { Session } from '../session/session.ts';
import { CanvasRenderer } from './canvas-renderer.ts';
import { Damage } from './damage.ts';
import { watchDeviceSize } from './device-size.ts';
import type { Images } from './images.ts';
import { watchPalette } from './palette.ts';
import type { CreateRenderer, Renderer, Stage } from './renderer.ts';
import { Resolution } from './resolution.ts';

interface DisplayOptions {
  /** The element to fill. */
  readonly container: HTMLElement;
  readonly swatches: Element;
  readonly cabinet: Cabinet;
  /** It is called only once the renderer machine has fetched Three.js. */
  readonly createWebgl: CreateRenderer;
  /** A picture is up, from this renderer. */
  onDrawing(renderer: 'canvas' | 'webgl'): void;
}

/** Keeps one canvas in the page, showing the cabinet's session. The renderer machine says which canvas that is. */
export class Display {
  readonly #options: DisplayOptions;
  readonly #stage: Stage;
  readonly #stopWatching: () => void;
  #flat: Renderer | undefined;
  #webgl: Renderer | undefined;
  #session: Session | undefined;
  #resolution = new Resolution();
  /** The resolution's scale when the canvas was last fitted. */
  #scale = 1;
  #width = 0;
  #height = 0;

  constructor(options: DisplayOptions) {
    const { container, swatches, cabinet } = options;
    const look = cabinet.settings.select(({ context }) => context.settings.look);
    const stage: Stage = {
      // `draw` fills this in, before any renderer is made.
      session: undefined as unknown as ShownSession,
      attract: true,
      picture: new Picture(),
      images: undefined,
      damage: new Damage(),
      palette: { inks: [] },
      look: look.get(),
      width: 0,
      height: 0,
      stretched: false,
      time: 0,
      elapsed: 0,
      calm: false,
    };
    this.#options = options;
    this.#stage = stage;
    this.#stopWatching = together(
      watchMotionPreference((calm) => {
        stage.calm = calm;
      }),
      watchPalette(swatches, (palette) => {
        stage.palette = palette;
        this.draw();
      }),
      watchDeviceSize(container, (width, height) => {
        this.#width = width;
        this.#height = height;
        this.draw();
      }),
      look.subscribe((look) => {
        stage.look = look;
        this.#resolution = new Resolution();
        this.draw();
      }),
      cabinet.actor.select(() => cabinet.play).subscribe(() => this.draw()),
      cabinet.actor
        .select((snapshot) => snapshot.hasTag('seeking'))
        .subscribe((seeking) => seeking || this.draw(LONG_AGO)),
      cabinet.renderer.select(({ value }) => JSON.stringify(value)).subscribe(() => this.#changeRenderer()),
    );
  }

  /** Draws, so many frames after the last picture. With `live`, they passed in real time. */
  draw(frames = 0, live = false): void {
    const { cabinet } = this.#options;
    const { play } = cabinet;
    if (!play || this.#width === 0 || this.#height === 0) return;
    const { session } = play;
    if (live) this.#resolution.note(frames);
    const stage = this.#stage;
    const newSession = session !== this.#session;
    const afresh = frames === 0 || newSession || this.#resolution.scale !== this.#scale;
    if (afresh) this.#fit();
    // Nothing of the last session may glow or tumble on into this one.
    stage.elapsed = newSession && this.#session ? LONG_AGO : Math.min(frames, LONG_AGO);
    stage.time += stage.elapsed;
    this.#session = session;
    try {
      stage.session = play.view;
      stage.attract = play instanceof Demo;
      play.view.picture(stage.picture);
      stage.damage.assess(stage.picture, afresh);
      const { webgl } = cabinet.renderer.getSnapshot().value as { webgl?: string };
      if (webgl !== 'drawing') this.#drawFlat();
      if (webgl === 'starting' || webgl === 'drawing') this.#drawWebgl(webgl);
    } catch (error) {
      cabinet.actor.send({ type: 'crashed', error });
    }
  }

  setImages(images: Images | undefined): void {
    this.#stage.images = images;
    this.#stage.picture.hasImage = images?.has;
    this.draw();
  }

  dispose(): void {
    this.#stopWatching();
    this.#webgl?.dispose();
    this.#options.container.replaceChildren();
    this.#options.cabinet.renderer.send({ type: 'released' });
  }

  #drawFlat(): void {
    this.#flat ??= new CanvasRenderer(document.createElement('canvas'), this.#stage);
    this.#flat.draw();
    this.#show(this.#flat, 'canvas');
  }

  #drawWebgl(state: 'starting' | 'drawing'): void {
    const { cabinet, createWebgl } = this.#options;
    const { send } = cabinet.renderer;
    try {
      this.#webgl ??= createWebgl(this.#stage, {
        onReady: () => this.draw(),
        onLook: (missing) => send({ type: 'lookFetched', missing }),
        onOutgrown: () => {
          this.#dropWebgl();
          send({ type: 'released' });
          this.draw();
        },
        onLost: () => send({ type: 'contextLost' }),
        onRestored: () => send({ type: 'contextRestored' }),
      });
      if (!this.#webgl.draw()) return;
      if (state === 'starting') send({ type: 'drawn' });
      else this.#show(this.#webgl, 'webgl');
    } catch {
      send({ type: 'broken' });
    }
  }

  #show({ canvas }: Renderer, name: 'canvas' | 'webgl'): void {
    if (canvas.parentNode) return;
    this.#options.container.replaceChildren(canvas);
    this.#options.onDrawing(name);
  }

  #changeRenderer(): void {
    const state = this.#options.cabinet.renderer.getSnapshot();
    if (state.matches({ webgl: 'drawing' })) this.#flat = undefined;
    // A lost one is kept, since only its canvas hears that WebGL is back.
    else if (!state.matches({ webgl: 'lost' })) this.#dropWebgl();
    this.draw();
  }

  #dropWebgl(): void {
    this.#webgl?.dispose();
    this.#webgl = undefined;
  }

  #fit(): void {
    const stage = this.#stage;
    // Crisp pixels are all that the classic look has, so it gives up only what a dense screen adds.
    const least = Math.min(1, (stage.look === 'classic' ? 1 : 0.5) / devicePixelRatio);
    this.#scale = this.#resolution.scale;
    const scale = Math.max(this.#scale, least);
    stage.stretched = scale < 1;
    // Stretched without smoothing, a smaller picture would have uneven pixels.
    this.#options.container.toggleAttribute('data-stretched', stage.stretched);
    stage.width = Math.ceil(this.#width * scale);
    stage.height = Math.ceil(this.#height * scale);
  }
}
