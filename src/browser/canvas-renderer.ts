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

  constructor(canvas: HTMLCanvasElement, stage: Stage) {
    const context = canvas.getContext('2d');
    if (!context) throw new Error('This browser cannot draw on a canvas.');
    this.#context = context;
    this.#stage = stage;
  }

  draw(): void {
    this.#fit();
    this.#context.clearRect(0, 0, this.#stage.width, this.#stage.height);
    this.#drawSprites();
    this.#drawOutlines();
    this.#layFilm();
  }

  dispose(): void {}

  #fit(): void {
    const { width, height, palette, game } = this.#stage;
    const { canvas } = this.#context;
    const scale = width / game.field.width;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (scale === this.#scale && palette === this.#palette) return;
    this.#scale = scale;
    this.#palette = palette;
    this.#colours = palette.inks.map((ink) => `rgb(${ink.map((part) => Math.round(255 * part)).join()})`);
    this.#stamps = new WeakMap();
  }

  #drawSprites(): void {
    const { picture, game } = this.#stage;
    for (let index = 0; index < picture.sprites.count; index++) {
      const { shape, x, y, ink } = picture.sprites.at(index);
      const stamp = this.#stamp(shape, game.bands ? 0 : ink);
      this.#context.drawImage(stamp, Math.round(x * this.#scale), Math.round(y * this.#scale));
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
    if (picture.outlines.count === 0) return;
    const context = this.#context;
    context.lineCap = context.lineJoin = 'round';
    for (let index = 0; index < picture.outlines.count; index++) {
      const { shape, x, y, ink, turns, scale } = picture.outlines.at(index);
      const size = scale * this.#scale;
      const cos = size * Math.cos(2 * Math.PI * turns);
      const sin = size * Math.sin(2 * Math.PI * turns);
      context.setTransform(cos, -sin, sin, cos, x * this.#scale, y * this.#scale);
      context.lineWidth = lineWidth(this.#stage, shape) / size;
      context.strokeStyle = this.#colours[game.bands ? 0 : ink] as string;
      if (!this.#paths.has(shape)) this.#paths.set(shape, new Path2D(trace(shape)));
      context.stroke(this.#paths.get(shape) as Path2D);
    }
    context.resetTransform();
  }

  #layFilm(): void {
    const { game, width } = this.#stage;
    const context = this.#context;
    context.globalCompositeOperation = 'source-atop';
    for (const { top, bottom, ink } of game.bands ?? []) {
      context.fillStyle = this.#colours[ink] as string;
      const y = Math.round(top * this.#scale);
      context.fillRect(0, y, width, Math.round(bottom * this.#scale) - y);
    }
    context.globalCompositeOperation = 'source-over';
  }
}

export function createRenderer(canvas: HTMLCanvasElement, stage: Stage): Renderer {
  return new CanvasRenderer(canvas, stage);
}
