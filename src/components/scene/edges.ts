import type { Outline, Path } from '../../core/outline.ts';
import type { Mark } from '../../core/picture.ts';

/** The lines of an outline's paths, where its mark puts them on the field. One walker is reused for every path. */
export class Edges {
  x1 = 0;
  y1 = 0;
  x2 = 0;
  y2 = 0;
  #mark!: Mark<Outline>;
  #path: Path = [];
  #at = 0;
  #cos = 1;
  #sin = 0;

  begin(mark: Mark<Outline>, path: Path): void {
    this.#mark = mark;
    this.#path = path;
    this.#cos = mark.scale * Math.cos(2 * Math.PI * mark.turns);
    this.#sin = mark.scale * Math.sin(2 * Math.PI * mark.turns);
    this.#visit(0);
    // A dot is a line from its one point to itself.
    this.#at = path.length === 2 ? -2 : 0;
  }

  next(): boolean {
    this.#at += 2;
    if (this.#at >= this.#path.length) return false;
    this.x1 = this.x2;
    this.y1 = this.y2;
    this.#visit(this.#at);
    return true;
  }

  #visit(at: number): void {
    const x = this.#path[at] as number;
    const y = this.#path[at + 1] as number;
    this.x2 = this.#mark.x + x * this.#cos + y * this.#sin;
    this.y2 = this.#mark.y - x * this.#sin + y * this.#cos;
  }
}
