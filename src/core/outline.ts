/** Points joined by lines, as x, y, x, y… measured from the centre. A single point is a dot. */
export type Path = readonly number[];

/** A line drawing, as on a vector display. */
export class Outline {
  readonly type = 'outline';
  readonly width: number;
  readonly height: number;
  readonly paths: readonly Path[];
  readonly tumbles: boolean;
  /** The box, measured from the centre. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The art that it is a pose of. */
  name = '';

  constructor(width: number, height: number, paths: readonly Path[], tumbles = false) {
    this.tumbles = tumbles;
    this.width = width;
    this.height = height;
    this.paths = paths;
    this.left = -width / 2;
    this.top = -height / 2;
    this.right = width / 2;
    this.bottom = height / 2;
  }
}
