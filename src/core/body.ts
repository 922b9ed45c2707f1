import type { Art, Poses, Shape } from './art.ts';
import { Flyer } from './flyer.ts';
import { either, invalid } from './validate.ts';

/** A colour of the theme: 0 is its ink, and 1 to 4 are its accents (by default green, red, blue and amber). */
export type Ink = 0 | 1 | 2 | 3 | 4;

/** What a player can see of a flyer beyond its box, such as a ship's heading. */
export type Details = Readonly<Record<string, string | number | boolean>>;

/** A flyer that can be seen and met. Make a kind of body with `body(…)`. */
export class Body<Name extends string = string, ArtName extends string = string> extends Flyer {
  readonly kind: Name;
  /** Where a sprite's top-left corner is, or an outline's centre. */
  x: number;
  y: number;
  /** What it looks like now. It is set once the body is in the mix. */
  shape!: Shape;
  ink: Ink = 0;
  /** For drawing an outline only: turns anticlockwise, and its size as a multiple. */
  turns = 0;
  scale = 1;
  /** A body that is not visible is not drawn, listed or met. */
  visible = true;
  /** Whether the Collider tries the meetings that name it first. Others can still meet it. */
  seeking = true;

  #wardrobe: Art | undefined;
  #art: ArtName;
  #pose = 0;

  constructor(kind: Name, art: ArtName, x: number, y: number) {
    super();
    this.kind = kind;
    this.#art = art;
    this.x = x;
    this.y = y;
  }

  /** Adds to what `session.flyers()` says of it. */
  details?(): Details;

  /** Switches to a pose, counting round the poses that there are, and optionally to other art. */
  show(pose: number, art: ArtName = this.#art): void {
    this.#pose = pose;
    this.#art = art;
    if (!this.#wardrobe) return;
    const poses: Poses | undefined = this.#wardrobe.get(art);
    if (!poses) throw invalid(`The art of ${this.kind}`, either([...this.#wardrobe.keys()]), art);
    this.shape = poses[pose % poses.length] ?? poses[0];
  }

  /** The mix calls this, so that the same kind can wear each game's own art. */
  dress(art: Art): void {
    if (this.#wardrobe) return;
    this.#wardrobe = art;
    this.show(this.#pose);
  }
}

export interface BodyKind<Name extends string, ArtName extends string> {
  new (x: number, y: number): Body<Name, ArtName>;
  readonly kind: Name;
  readonly art: readonly ArtName[];
}

export function isBodyKind(step: unknown): step is BodyKind<string, string> {
  return typeof step === 'function' && 'art' in step;
}

/**
 * The base class for a kind of body. It names the kind, as `session.flyers()` lists it, and the art that it may wear,
 * starting in the first. With no art named, it wears the art of the kind's own name.
 *
 * @example
 * class Ball extends body('ball') {
 *   override update(): void {
 *     this.y += 2;
 *   }
 * }
 */
export function body<const Name extends string>(kind: Name): BodyKind<Name, Name>;
export function body<const Name extends string, const ArtName extends string>(
  kind: Name,
  ...art: readonly ArtName[]
): BodyKind<Name, ArtName>;
export function body(kind: string, first: string = kind, ...others: readonly string[]): BodyKind<string, string> {
  return class extends Body {
    static readonly kind = kind;
    static readonly art = [first, ...others];

    constructor(x: number, y: number) {
      super(kind, first, x, y);
    }
  };
}
