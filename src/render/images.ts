// The host's pictures in place of art. This is fetched only by a page that has some.
import type { Poses, Shape } from '../core/art.ts';
import type { Game } from '../core/game.ts';
import type { Marks } from '../core/picture.ts';
import { choose, invalid } from '../core/validate.ts';
import { loadImage, resized } from './load-image.ts';

/** An address for each piece of art that is to be replaced. A bundler may give it as `src`. */
export type ImageSources = Readonly<Record<string, string | URL | { readonly src: string } | undefined>>;

/** An image, fitted to a piece of art. Its box is in the field's pixels, from where a mark of that art stands. */
export interface Decal {
  readonly canvas: HTMLCanvasElement;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** How far an image may reach past its art, as a part of the field's height. Much more, and a hit would look like a miss. */
const MARGIN = 1 / 128;
/** An image is kept at the size that it has on a field this many device pixels high. */
const TALLEST_SCREEN = 2160;
const LONGEST_SIDE = 1024;

/** The images that have loaded so far. */
export class Images {
  readonly #decals: ReadonlyMap<string, Decal & { readonly poses: Poses }>;
  readonly #worn = new WeakMap<Shape, Decal & { readonly version: number }>();
  /** Each decal at the size that it was last drawn in. */
  readonly #sized = new WeakMap<Decal, HTMLCanvasElement>();

  constructor(decals: ReadonlyMap<string, Decal & { readonly poses: Poses }>) {
    this.#decals = decals;
  }

  readonly has = (shape: Shape): boolean => this.#decals.has(shape.name);

  /** What has been shot out of a sprite, as of a shield, is missing from its image too. */
  decalOf(shape: Shape): Decal {
    const whole = this.#decals.get(shape.name) as Decal & { readonly poses: Poses };
    const [intact] = whole.poses;
    if (shape.type !== 'sprite' || shape.version === 0 || intact.type !== 'sprite') return whole;
    const known = this.#worn.get(shape);
    if (known?.version === shape.version) return known;

    const canvas = resized(whole.canvas, whole.canvas.width, whole.canvas.height);
    const zoom = canvas.width / whole.width;
    const edge = (position: number): number => Math.round(position * zoom);
    // Each pixel of the margin goes with the nearest one of the sprite.
    for (let y = Math.floor(whole.top); y < whole.top + whole.height; y++) {
      for (let x = Math.floor(whole.left); x < whole.left + whole.width; x++) {
        const column = Math.min(Math.max(x, intact.left), intact.right - 1);
        const row = Math.min(Math.max(y, intact.top), intact.bottom - 1);
        if (shape.lit(column, row) || !intact.lit(column, row)) continue;
        const [left, top] = [edge(x - whole.left), edge(y - whole.top)];
        canvas.getContext('2d')?.clearRect(left, top, edge(x + 1 - whole.left) - left, edge(y + 1 - whole.top) - top);
      }
    }
    const worn = { ...whole, canvas, version: shape.version };
    this.#worn.set(shape, worn);
    return worn;
  }

  /** Draws on a 2D canvas that has `zoom` pixels to one of the field's. */
  draw(context: CanvasRenderingContext2D, marks: Marks<Shape>, zoom: number): void {
    for (let index = 0; index < marks.count; index++) {
      const { shape, x, y, turns, scale, opacity } = marks.at(index);
      const decal = this.decalOf(shape);
      const canvas = this.#atSize(decal, zoom);
      context.globalAlpha = opacity;
      if (shape.type === 'sprite') {
        context.setTransform(1, 0, 0, 1, Math.round((x + decal.left) * zoom), Math.round((y + decal.top) * zoom));
        context.drawImage(canvas, 0, 0);
      } else {
        const [cos, sin] = [scale * Math.cos(2 * Math.PI * turns), scale * Math.sin(2 * Math.PI * turns)];
        context.setTransform(cos, -sin, sin, cos, x * zoom, y * zoom);
        context.drawImage(canvas, decal.left * zoom, decal.top * zoom);
      }
    }
    context.globalAlpha = 1;
    context.resetTransform();
  }

  #atSize(decal: Decal, zoom: number): HTMLCanvasElement {
    const width = Math.max(Math.round(decal.width * zoom), 1);
    let canvas = this.#sized.get(decal);
    if (canvas?.width !== width) {
      canvas = resized(decal.canvas, width, decal.height * zoom);
      this.#sized.set(decal, canvas);
    }
    return canvas;
  }
}

/**
 * Each name as the games spell it, with its address.
 * @throws RangeError that lists the games' art.
 */
export function checkImages(sources: ImageSources, games: readonly Game[]): [name: string, url: string][] {
  const names = games.flatMap(({ art }) => [...art.keys()]);
  return Object.entries(sources).flatMap(([typed, source]): [string, string][] => {
    const name = choose('A name in images', names, typed);
    if (source == null) return [];
    const url = source instanceof URL ? source.href : typeof source === 'object' ? source.src : source;
    if (typeof url !== 'string' || !url.trim()) throw invalid(`images.${name}`, 'the address of an image', source);
    return [[name, url.trim()]];
  });
}

interface Listeners {
  /** Another has loaded. */
  onImages(images: Images): void;
  /** It is called once for each address that fails. */
  onError(error: Error): void;
}

/** Loads images, and says nothing more once the function that it returns is called. */
export function loadImages(
  wanted: readonly [string, string][],
  games: readonly Game[],
  listeners: Listeners,
): () => void {
  const decals = new Map<string, Decal & { readonly poses: Poses }>();
  let stopped = false;
  for (const url of new Set(wanted.map(([, each]) => each))) {
    const names = wanted.flatMap(([name, each]) => (each === url ? name : []));
    loadImage(url)
      .then((image) => {
        if (stopped) return;
        for (const name of names) decals.set(name, fit(image, name, games.find(({ art }) => art.has(name)) as Game));
        listeners.onImages(new Images(new Map(decals)));
      })
      .catch(({ message }: Error) => {
        if (!stopped) listeners.onError(new Error(`The image for ${names.join(', ')} ${message}`));
      });
  }
  return () => {
    stopped = true;
  };
}

/** It keeps its shape, and is as large as fits around all of the art's poses. */
function fit(image: HTMLImageElement, name: string, { art, field }: Game): Decal & { readonly poses: Poses } {
  const poses = art.get(name) as Poses;
  const [left, top] = (['left', 'top'] as const).map((side) => Math.min(...poses.map((pose) => pose[side]))) as [
    number,
    number,
  ];
  const [right, bottom] = (['right', 'bottom'] as const).map((side) =>
    Math.max(...poses.map((pose) => pose[side])),
  ) as [number, number];
  const margins = 2 * MARGIN * field.height;
  // An SVG may give no size.
  const aspect = image.naturalWidth / image.naturalHeight || 1;
  const height = Math.min(Math.max(bottom - top, 0) + margins, (Math.max(right - left, 0) + margins) / aspect);
  const width = height * aspect;
  const zoom = Math.min(TALLEST_SCREEN / field.height, LONGEST_SIDE / Math.max(width, height));
  const canvas = resized(image, width * zoom, height * zoom);
  return { canvas, poses, width, height, left: (left + right - width) / 2, top: (top + bottom - height) / 2 };
}
