import type { Ink } from '../core/body.ts';
import type { Outline } from '../core/outline.ts';
import type { Sprite } from '../core/sprite.ts';
import { trace } from '../core/trace.ts';
import { lineWidth, type Palette, type Renderer, type Stage } from './renderer.ts';

interface Stamp {
  readonly version: number;
  readonly image: ImageBitmap;
}

/** Draws the picture on a 2D canvas, for where WebGL is missing or unwanted. */
class CanvasRenderer implements Renderer {
  readonly #context: CanvasRenderingContext2D;
  readonly #stage: Stage;
  readonly #paths = new WeakMap<Outline, Path2D>();
  /** Each sprite in each ink, drawn once at the size that it has on screen. */
  #stamps = new WeakMap<Sprite, Stamp[]>();
  #colours: readonly string[] = [];
  #palette: Palette | undefined;
  #scale = 0;
  #height = 0;

  constructor(canvas: HTMLCanvasElement, stage: Stage) {
    const context = canvas.getContext('2d');
    if (!context) throw new Error('This browser cannot draw on a canvas.');
    this.#context = context;
    this.#stage = stage;
  }

  draw(): boolean {
    const { damage, width, height } = this.#stage;
    if (damage.whole) {
      this.#fit();
      this.#repaint(0, 0, width, height);
      return true;
    }
    const scale = this.#scale;
    for (const { left, top, right, bottom } of damage.patches) {
      // A stamp starts on the nearest device pixel, and its size is rounded up.
      this.#repaint(
        Math.round(left * scale),
        Math.round(top * scale),
        Math.ceil(right * scale) + 1,
        Math.ceil(bottom * scale) + 1,
      );
    }
    return true;
  }

  dispose(): void {}

  #fit(): void {
    const { width, height, palette, game } = this.#stage;
    const scale = width / game.field.width;
    if (scale === this.#scale && height === this.#height && palette === this.#palette) return;
    Object.assign(this.#context.canvas, { width, height });
    this.#height = height;
    this.#scale = scale;
    this.#palette = palette;
    this.#colours = palette.inks.map((ink) => `rgb(${ink.map((part) => Math.round(255 * part)).join()})`);
    this.#stamps = new WeakMap();
  }

  /** Draws all that lies in a box of device pixels, and nothing outside it. */
  #repaint(left: number, top: number, right: number, bottom: number): void {
    const { picture, game } = this.#stage;
    const context = this.#context;
    const scale = this.#scale;
    context.clearRect(left, top, right - left, bottom - top);
    for (let index = 0; index < picture.sprites.count; index++) {
      const mark = picture.sprites.at(index);
      const x = Math.round(mark.x * scale);
      const y = Math.round(mark.y * scale);
      const fromX = Math.max(left, x);
      const fromY = Math.max(top, y);
      const width = Math.min(right, x + Math.ceil(mark.shape.width * scale)) - fromX;
      const height = Math.min(bottom, y + Math.ceil(mark.shape.height * scale)) - fromY;
      if (width <= 0 || height <= 0) continue;
      const stamp = this.#stamp(mark.shape, game.bands ? 0 : mark.ink);
      context.drawImage(stamp, fromX - x, fromY - y, width, height, fromX, fromY, width, height);
    }
    if (picture.outlines.count > 0) this.#drawOutlines();
    for (const band of game.bands ?? []) {
      const from = Math.max(top, Math.round(band.top * scale));
      const height = Math.min(bottom, Math.round(band.bottom * scale)) - from;
      if (height <= 0) continue;
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = this.#colours[band.ink] as string;
      context.fillRect(left, from, right - left, height);
      context.globalCompositeOperation = 'source-over';
    }
  }

  #stamp(sprite: Sprite, ink: Ink): ImageBitmap {
    const stamps = this.#stamps.get(sprite) ?? [];
    if (stamps[ink]?.version === sprite.version) return stamps[ink].image;
    const canvas = new OffscreenCanvas(Math.ceil(sprite.width * this.#scale), Math.ceil(sprite.height * this.#scale));
    const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.scale(this.#scale, this.#scale);
    context.fillStyle = this.#colours[ink] as string;
    context.fill(new Path2D(trace(sprite)));
    // A bitmap is much cheaper to draw than a canvas, which might have changed since the last time.
    const image = canvas.transferToImageBitmap();
    stamps[ink]?.image.close();
    stamps[ink] = { version: sprite.version, image };
    this.#stamps.set(sprite, stamps);
    return image;
  }

  #drawOutlines(): void {
    const { picture, game } = this.#stage;
    const context = this.#context;
    context.lineCap = context.lineJoin = 'round';
    let lastInk: Ink | undefined;
    for (let index = 0; index < picture.outlines.count; index++) {
      const { shape, x, y, ink, turns, scale } = picture.outlines.at(index);
      const size = scale * this.#scale;
      const cos = size * Math.cos(2 * Math.PI * turns);
      const sin = size * Math.sin(2 * Math.PI * turns);
      context.setTransform(cos, -sin, sin, cos, x * this.#scale, y * this.#scale);
      context.lineWidth = lineWidth(this.#stage, shape) / size;
      const shown = game.bands ? 0 : ink;
      if (shown !== lastInk) context.strokeStyle = this.#colours[shown] as string;
      lastInk = shown;
      if (!this.#paths.has(shape)) this.#paths.set(shape, new Path2D(trace(shape)));
      context.stroke(this.#paths.get(shape) as Path2D);
    }
    context.resetTransform();
  }
}

export function createRenderer(canvas: HTMLCanvasElement, stage: Stage): Renderer {
  return new CanvasRenderer(canvas, stage);
}
