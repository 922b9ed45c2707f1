/** A picture in which each pixel is lit or not. It is what is drawn and, as a mask, what is hit. */
export class Sprite {
  readonly type = 'sprite';
  readonly width: number;
  readonly height: number;
  /** Row by row, 1 where lit. */
  readonly pixels: Uint8Array;
  /** The box around the pixels that were lit at first. `right` and `bottom` are just outside it. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** Rises whenever the pixels change, so that a renderer uploads them only then. */
  version = 0;
  /** The art that it is a pose of. */
  name = '';

  constructor(width: number, pixels: Uint8Array) {
    this.width = width;
    this.height = pixels.length / width;
    this.pixels = pixels;
    this.left = width;
    this.top = this.height;
    this.right = 0;
    this.bottom = 0;
    for (let index = pixels.indexOf(1); index >= 0; index = pixels.indexOf(1, index + 1)) {
      const x = index % width;
      const y = (index - x) / width;
      this.left = Math.min(this.left, x);
      this.top = Math.min(this.top, y);
      this.right = Math.max(this.right, x + 1);
      this.bottom = y + 1;
    }
  }

  lit(x: number, y: number): boolean {
    return this.pixels[y * this.width + x] === 1;
  }

  /** Sprites are shared by every flyer that wears them, so erode a copy. */
  copy(): Sprite {
    return Object.assign(new Sprite(this.width, this.pixels.slice()), { name: this.name });
  }

  /** Puts out the pixels that lie under the lit pixels of `stamp`, laid with its corner at (x, y). */
  erase(stamp: Sprite, x: number, y: number): void {
    for (let row = Math.max(0, y); row < Math.min(this.height, y + stamp.height); row++) {
      for (let column = Math.max(0, x); column < Math.min(this.width, x + stamp.width); column++) {
        if (this.lit(column, row) && stamp.lit(column - x, row - y)) {
          this.pixels[row * this.width + column] = 0;
          this.version++;
        }
      }
    }
  }
}
