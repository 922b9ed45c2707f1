import type { Locator } from '@playwright/test';
import sharp from 'sharp';
import type { ArcadePage } from './fixture.ts';
import type { Box } from './pixels.ts';

export type Rgb = readonly number[];
export type Point = readonly [number, number];

export const gap = (a: Rgb, b: Rgb): number => Math.max(...a.map((part, index) => Math.abs(part - b[index])));

/** The smallest box that holds these pixels. */
export function boxOf(points: Point[]): Box {
  const [[x, right], [y, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((pick) => points.reduce((best, point) => pick(best, point[axis]), points[0]?.[axis])),
  );
  return { x, y, width: right + 1 - x, height: bottom + 1 - y };
}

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

  static take({ root }: Pick<ArcadePage, 'root'>): Promise<Snapshot> {
    return Snapshot.of(root.locator('canvas:not(.tca-icon)'));
  }

  static async of(element: Locator): Promise<Snapshot> {
    const png = await element.page().screenshot({ clip: await element.boundingBox() });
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

  /** Where it is this colour, or very nearly. */
  coloured(colour: Rgb, box?: Box, tolerance = 12): Point[] {
    return this.points(box).filter((point) => gap(this.at(point), colour) <= tolerance);
  }

  /** Which of these colours is nearest to that of what stands out most from the paper, in a box. */
  inkIn(box: Box, inks: Record<string, Rgb>, paper: Rgb): string {
    const colours = this.points(box).map((point) => this.at(point));
    const boldest = colours.sort((a, b) => gap(b, paper) - gap(a, paper)).slice(0, Math.ceil(colours.length / 8));
    const mean = paper.map((_, part) => boldest.reduce((sum, colour) => sum + colour[part], 0) / boldest.length);
    return Object.entries({ ...inks, paper }).sort(([, a], [, b]) => gap(a, mean) - gap(b, mean))[0][0];
  }

  /** Which of these colours most of a solid in a box is nearest to. Its shaded sides are darker than any. */
  inkOfSolid(box: Box, inks: Record<string, Rgb>, paper: Rgb): string {
    const colours = this.points(box).map((point) => this.at(point));
    const votes = (ink: Rgb) => colours.filter((colour) => gap(colour, ink) < Math.min(64, gap(colour, paper))).length;
    return Object.entries(inks).sort(([, a], [, b]) => votes(b) - votes(a))[0][0];
  }

  /** The mean blue of each row, in a box. */
  rows(box: Box): number[] {
    return Array.from({ length: box.height }, (_, row) => {
      const points = this.points({ ...box, y: box.y + row, height: 1 });
      return points.reduce((sum, point) => sum + this.at(point)[2], 0) / points.length;
    });
  }
}
