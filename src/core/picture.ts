import type { Shape } from './art.ts';
import type { Body, Ink } from './body.ts';
import type { Mix } from './mix.ts';
import type { Outline } from './outline.ts';
import type { Sprite } from './sprite.ts';

/** One thing to draw. A sprite is placed by its top-left corner, and an outline by its centre. */
export interface Mark<S extends Shape = Shape> {
  /** The flyer's id. One astride the edge of a field that wraps has a mark on each side. */
  id: number;
  shape: S;
  x: number;
  y: number;
  ink: Ink;
  turns: number;
  scale: number;
  /** 1, or less for a ghost. */
  opacity: number;
}

/** A list whose entries are reused from frame to frame, so that drawing makes no garbage. */
export class Marks<S extends Shape> {
  count = 0;
  readonly #marks: Mark<S>[] = [];

  at(index: number): Readonly<Mark<S>> {
    return this.#marks[index] as Mark<S>;
  }

  push(
    { id, ink, turns, scale }: Pick<Mark, 'id' | 'ink' | 'turns' | 'scale'>,
    shape: S,
    x: number,
    y: number,
    opacity = 1,
  ): void {
    const mark = this.#marks[this.count++];
    if (!mark) {
      this.#marks.push({ id, shape, x, y, ink, turns, scale, opacity });
      return;
    }
    mark.id = id;
    mark.shape = shape;
    mark.x = x;
    mark.y = y;
    mark.ink = ink;
    mark.turns = turns;
    mark.scale = scale;
    mark.opacity = opacity;
  }
}

/** In frames. No effect lasts as long. */
export const LONG_AGO = 600;

/** Of more than this between two pictures, the oldest are not seen. */
const MOST_BURSTS = 32;

/** The last bodies to have blown up in a session, as they then were. Any number of pictures can read it. */
export class BurstLog {
  /** How many there have been. */
  total = 0;
  readonly #marks: Mark[] = [];

  note({ id, shape, x, y, ink, turns, scale }: Body): void {
    this.#marks[this.total++ % MOST_BURSTS] = { id, shape, x, y, ink, turns, scale, opacity: 1 };
  }

  copySince(seen: number, to: Marks<Shape>): void {
    for (let index = Math.max(seen, this.total - MOST_BURSTS); index < this.total; index++) {
      const mark = this.#marks[index % MOST_BURSTS] as Mark;
      to.push(mark, mark.shape, mark.x, mark.y);
    }
  }
}

/** What one viewer is to draw. Renderers read this and know no game. */
export class Picture {
  readonly sprites = new Marks<Sprite>();
  readonly outlines = new Marks<Outline>();
  /** The marks that are in neither of those, since the viewer has an image for them. */
  readonly images = new Marks<Shape>();
  /** The bodies that blew up since this picture was last taken. */
  readonly bursts = new Marks<Shape>();
  /** The frames that have passed since then. After a seek, a handover or a change of session, it is `LONG_AGO`. */
  elapsed = 0;
  hasImage: ((shape: Shape) => boolean) | undefined;

  #mix!: Mix;
  #frame = 0;
  #log: BurstLog | undefined;
  #seen = 0;

  take(mix: Mix, log: BurstLog): this {
    this.bursts.count = this.sprites.count = this.outlines.count = this.images.count = 0;
    log.copySince(log === this.#log ? this.#seen : 0, this.bursts);
    this.#log = log;
    this.#seen = log.total;
    this.elapsed =
      mix === this.#mix && mix.frame >= this.#frame ? Math.min(mix.frame - this.#frame, LONG_AGO) : LONG_AGO;
    this.#mix = mix;
    this.#frame = mix.frame;
    mix.eachVisible(this.mark);
    return this;
  }

  /** Adds a body. It may be from another game, as a rival's ghost is. */
  readonly mark = (body: Body, opacity = 1): void => {
    const { x, y, shape } = body;
    this.#markAt(body, x, y, opacity);
    const { field } = this.#mix;
    if (!field.wraps) return;
    // An outline may be turned any way, so take the furthest that a corner could reach.
    const reach = (shape.width + shape.height) * body.scale * (shape.type === 'outline' ? 0.5 : 1);
    const acrossX = acrossEdge(x, reach, field.width);
    const acrossY = acrossEdge(y, reach, field.height);
    if (acrossX) this.#markAt(body, x + acrossX, y, opacity);
    if (acrossY) this.#markAt(body, x, y + acrossY, opacity);
    if (acrossX && acrossY) this.#markAt(body, x + acrossX, y + acrossY, opacity);
  };

  #markAt(body: Body, x: number, y: number, opacity: number): void {
    const { shape } = body;
    if (this.hasImage?.(shape)) this.images.push(body, shape, x, y, opacity);
    else if (shape.type === 'sprite') this.sprites.push(body, shape, x, y, opacity);
    else this.outlines.push(body, shape, x, y, opacity);
  }
}

/** How far away its copy on the other side is, or 0 if it is clear of both edges. */
function acrossEdge(position: number, reach: number, size: number): number {
  if (position < Math.min(reach, size / 2)) return size;
  return position > size - reach ? -size : 0;
}
