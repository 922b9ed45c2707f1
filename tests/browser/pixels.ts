import type { Page } from '@playwright/test';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Pixels {
  /** The commonest colour among what is lit, or `dark` if nothing is. */
  colour: 'dark' | 'white' | 'green' | 'red' | 'other';
  /** A character for each field pixel, read at its centre: `#` lit or `.` dark. */
  art: string[];
  /** A character for each device pixel: `#` fully lit, `.` dark or `+` in between. */
  dots: string[];
}

/** Reads a box of the field, given in field pixels, from a screenshot of the viewport. */
export async function readPixels(page: Page, field: Box, fieldWidth: number, box: Box): Promise<Pixels> {
  const density = await page.evaluate(() => devicePixelRatio);
  const zoom = Math.round(field.width * density) / fieldWidth;
  const crop = {
    x: Math.round(field.x * density) + Math.round(box.x * zoom),
    y: Math.round(field.y * density) + Math.round(box.y * zoom),
    width: Math.floor(box.width * zoom),
    height: Math.floor(box.height * zoom),
  };
  const rgba = await page.evaluate(decode, { png: (await page.screenshot()).toString('base64'), ...crop });
  const rows = grid(crop, (x, y) => rgba.slice(4 * (y * crop.width + x), 4 * (y * crop.width + x) + 3));
  const centre = (index: number) => Math.floor((index + 0.5) * zoom);
  const lit = (rgb: number[]) => Math.max(...rgb) > 128;
  return {
    colour: commonest(rows.flat().filter(lit).map(nameOf)) ?? 'dark',
    art: grid(box, (x, y) => (lit(rows[centre(y)][centre(x)]) ? '#' : '.')).map((row) => row.join('')),
    dots: rows.map((row) => row.map(dotOf).join('')),
  };
}

/** It runs in the page, which has a PNG decoder. */
async function decode({ png, x, y, width, height }) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  if (x < 0 || y < 0 || x + width > image.width || y + height > image.height) {
    throw new Error('That part of the field is outside the viewport.');
  }
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(image, -x, -y);
  return [...context.getImageData(0, 0, width, height).data];
}

function grid<T>({ width, height }, cell: (x: number, y: number) => T): T[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell(x, y)));
}

function dotOf(rgb: number[]): string {
  const brightness = Math.max(...rgb);
  if (brightness < 24) return '.';
  return brightness > 240 ? '#' : '+';
}

function nameOf([red, green, blue]: number[]): Pixels['colour'] {
  if (green > 1.5 * Math.max(red, blue)) return 'green';
  if (red > 1.5 * Math.max(green, blue)) return 'red';
  return Math.min(red, green, blue) > 0.9 * Math.max(red, green, blue) ? 'white' : 'other';
}

function commonest<T>(values: T[]): T | undefined {
  const count = (value: T) => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a))[0];
}
