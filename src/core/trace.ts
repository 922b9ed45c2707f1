import type { Shape } from './art.ts';
import type { Outline } from './outline.ts';
import type { Sprite } from './sprite.ts';

/** A shape as SVG path data, in its own pixels: a sprite's is to be filled, and an outline's to be stroked. */
export function trace(shape: Shape): string {
  return shape.type === 'sprite' ? traceSprite(shape) : traceOutline(shape);
}

function traceSprite({ pixels, width, height }: Sprite): string {
  let data = '';
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width).join('');
    for (const { 0: run, index: x } of row.matchAll(/1+/g)) data += `M${x} ${y}h${run.length}v1H${x}z`;
  }
  return data;
}

function traceOutline({ paths }: Outline): string {
  // A canvas drops a line of no length, round cap and all.
  return paths.map((path) => `M${path.join(' ')}${path.length === 2 ? 'h.01' : ''}`).join('');
}
