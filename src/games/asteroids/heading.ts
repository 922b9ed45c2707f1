import type { Point } from '../../core/index.ts';

// A heading is 0 to 255: 0 right, 64 up, 128 left, 192 down.

/** Rounded to whole numbers, since the last bit of a sine differs between JavaScript engines. */
function compass(length: number): readonly Point[] {
  return Array.from({ length: 256 }, (_, heading) => ({
    x: Math.round(length * Math.cos((heading * Math.PI) / 128)) + 0,
    y: 0 - Math.round(length * Math.sin((heading * Math.PI) / 128)),
  }));
}

const COARSE = compass(127);
const FINE = compass(1 << 24);

/** The arcade's vector for a heading, 127 long. */
export function direction(heading: number): Point {
  return COARSE[heading & 255] as Point;
}

/** The heading that points most nearly along a vector. */
export function headingOf({ x, y }: Point): number {
  let nearest = 0;
  let best = 0;
  FINE.forEach((way, heading) => {
    const along = way.x * x + way.y * y;
    if (along <= best) return;
    best = along;
    nearest = heading;
  });
  return nearest;
}
