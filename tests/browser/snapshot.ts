import sharp from 'sharp';
import type { ArcadePage } from './fixture.ts';
import type { Box } from './pixels.ts';

export type Rgb = readonly number[];
export type Point = readonly [number, number];

export const gap = (a: Rgb, b: Rgb): number => Math.max(...a.map((part, index) => Math.abs(part - b[index])));

/** The canvas as it is on screen, over whatever is behind it. Places are in device pixels. */
export class Snapshot {
  readonly width: number;
  readonly height: number;
  readonly #rgb: Buffer;

  constructor({ data, info }) {
    this.width = info.width;
    this.height = info.height;
    this.#rgb = data;
  }

  static async take({ page, root }: ArcadePage): Promise<Snapshot> {
    const png = await page.screenshot({ clip: await root.locator('canvas').boundingBox() });
    return new Snapshot(await sharp(png).removeAlpha().raw().toBuffer({ resolveWithObject: true }));
  }

  at([x, y]: Point): Rgb {
    const start = 3 * (y * this.width + x);
    return [this.#rgb[start], this.#rgb[start + 1], this.#rgb[start + 2]];
  }

  points({ x, y, width, height }: Box = { x: 0, y: 0, width: this.width, height: this.height }): Point[] {
    const points: Point[] = [];
    for (let down = Math.max(Math.round(y), 0); down < Math.min(y + height, this.height); down++) {
      for (let across = Math.max(Math.round(x), 0); across < Math.min(x + width, this.width); across++) {
        points.push([across, down]);
      }
    }
    return points;
  }

  /** Where it is brighter than this, out of 255. */
  lit(least: number, box?: Box): Point[] {
    return this.points(box).filter((point) => Math.max(...this.at(point)) > least);
  }

  /** Which of these colours is nearest to that of what stands out most from the paper, in a box. */
  inkIn(box: Box, inks: Record<string, Rgb>, paper: Rgb): string {
    const colours = this.points(box).map((point) => this.at(point));
    const boldest = colours.sort((a, b) => gap(b, paper) - gap(a, paper)).slice(0, Math.ceil(colours.length / 8));
    const mean = paper.map((_, part) => boldest.reduce((sum, colour) => sum + colour[part], 0) / boldest.length);
    return Object.entries({ ...inks, paper }).sort(([, a], [, b]) => gap(a, mean) - gap(b, mean))[0][0];
  }

  /** The mean blue of each row, in a box. */
  rows(box: Box): number[] {
    return Array.from({ length: box.height }, (_, row) => {
      const points = this.points({ ...box, y: box.y + row, height: 1 });
      return points.reduce((sum, point) => sum + this.at(point)[2], 0) / points.length;
    });
  }
}
