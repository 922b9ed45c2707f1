import type { Shape } from '../core/art.ts';
import type { Ink } from '../core/body.ts';
import { trace } from '../core/trace.ts';
import { cssColour, LINE_WIDTH, type Palette, type Renderer, type Stage, THINNEST_LINE, weightOf } from './renderer.ts';

/** In frames. A restart of the GPU process wipes a canvas, and Safari does not say so, so patches are trusted no longer. */
const PATCHES_LAST = 30;

/** Draws the picture on a 2D canvas: first, and whenever WebGL cannot. It keeps nothing on the GPU but the canvas. */
export class CanvasRenderer implements Renderer {
  readonly canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #stage: Stage;
  readonly #paths = new WeakMap<Shape, { readonly version: number; readonly path: Path2D }>();
  #colours: readonly string[] = [];
  #palette: Palette | undefined;
  #scale = 0;
  #height = 0;
  #drawnWholeAt = Number.NEGATIVE_INFINITY;

  constructor(canvas: HTMLCanvasElement, stage: Stage) {
    const context = canvas.getContext('2d');
    if (!context) throw new Error('This browser cannot draw on a canvas.');
    this.canvas = canvas;
    this.#context = context;
    this.#stage = stage;
    canvas.addEventListener('contextrestored', () => this.#drawWhole());
  }

  draw(): boolean {
    const { damage, time } = this.#stage;
    if (damage.whole || (damage.patches.length > 0 && time - this.#drawnWholeAt >= PATCHES_LAST)) {
      this.#drawWhole();
      return true;
    }
    const context = this.#context;
    const scale = this.#scale;
    for (const patch of damage.patches) {
      // A sprite starts on the nearest device pixel, and may reach into one more.
      const left = Math.round(patch.left * scale);
      const top = Math.round(patch.top * scale);
      const right = Math.ceil(patch.right * scale) + 1;
      const bottom = Math.ceil(patch.bottom * scale) + 1;
      context.save();
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      this.#repaint(left, top, right, bottom);
      context.restore();
    }
    return true;
  }

  dispose(): void {}

  #drawWhole(): void {
    const { width, height, time } = this.#stage;
    this.#fit();
    this.#repaint(0, 0, width, height);
    this.#drawnWholeAt = time;
  }

  #fit(): void {
    const { width, height, palette, session } = this.#stage;
    const scale = width / session.game.field.width;
    if (scale === this.#scale && height === this.#height && palette === this.#palette) return;
    Object.assign(this.#context.canvas, { width, height });
    this.#height = height;
    this.#scale = scale;
    this.#palette = palette;
    this.#colours = palette.inks.map(cssColour);
  }

  /** Draws all that lies in a box of device pixels. */
  #repaint(left: number, top: number, right: number, bottom: number): void {
    const { picture } = this.#stage;
    const { game } = this.#stage.session;
    const context = this.#context;
    const scale = this.#scale;
    context.clearRect(left, top, right - left, bottom - top);
    let lastInk: Ink | undefined;
    for (let index = 0; index < picture.sprites.count; index++) {
      const mark = picture.sprites.at(index);
      const x = Math.round(mark.x * scale);
      const y = Math.round(mark.y * scale);
      if (x >= right || y >= bottom || x + mark.shape.width * scale <= left || y + mark.shape.height * scale <= top)
        continue;
      const ink = game.bands ? 0 : mark.ink;
      if (ink !== lastInk) context.fillStyle = this.#colours[ink] as string;
      lastInk = ink;
      context.globalAlpha = mark.opacity;
      context.setTransform(scale, 0, 0, scale, x, y);
      context.fill(this.#pathOf(mark.shape));
    }
    if (picture.outlines.count > 0) this.#drawOutlines();
    context.globalAlpha = 1;
    context.resetTransform();
    for (const band of game.bands ?? []) {
      const from = Math.max(top, Math.round(band.top * scale));
      const height = Math.min(bottom, Math.round(band.bottom * scale)) - from;
      if (height <= 0) continue;
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = this.#colours[band.ink] as string;
      context.fillRect(left, from, right - left, height);
      context.globalCompositeOperation = 'source-over';
    }
    this.#stage.images?.draw(context, picture.images, scale);
  }

  #pathOf(shape: Shape): Path2D {
    const version = shape.type === 'sprite' ? shape.version : 0;
    const known = this.#paths.get(shape);
    if (known?.version === version) return known.path;
    const path = new Path2D(trace(shape));
    this.#paths.set(shape, { version, path });
    return path;
  }

  #drawOutlines(): void {
    const { picture } = this.#stage;
    const { game } = this.#stage.session;
    const context = this.#context;
    context.lineCap = context.lineJoin = 'round';
    let lastInk: Ink | undefined;
    for (let index = 0; index < picture.outlines.count; index++) {
      const { shape, x, y, ink, turns, scale, opacity } = picture.outlines.at(index);
      const size = scale * this.#scale;
      const cos = size * Math.cos(2 * Math.PI * turns);
      const sin = size * Math.sin(2 * Math.PI * turns);
      context.setTransform(cos, -sin, sin, cos, x * this.#scale, y * this.#scale);
      context.lineWidth = (Math.max(THINNEST_LINE, this.#height * LINE_WIDTH) * weightOf(shape)) / size;
      const shown = game.bands ? 0 : ink;
      if (shown !== lastInk) context.strokeStyle = this.#colours[shown] as string;
      lastInk = shown;
      context.globalAlpha = opacity;
      context.stroke(this.#pathOf(shape));
    }
  }
}
