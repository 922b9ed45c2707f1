import type { Body, Mix, Point } from '../../core/index.ts';

export const WIDTH = 1024;
export const HEIGHT = 768;

// Positions and speeds are whole eighths of a pixel, which floating point holds exactly.

/** Moves a body, across the edges of the field. */
export function drift(body: Body, dx: number, dy: number): void {
  body.x = wrap(body.x + dx, WIDTH);
  body.y = wrap(body.y + dy, HEIGHT);
}

function wrap(position: number, size: number): number {
  if (position < 0) return position + size;
  return position >= size ? position - size : position;
}

/** The shortest way from one point to another, which may be across an edge. */
export function offset(from: Point, to: Point): Point {
  return {
    x: wrap(to.x - from.x + WIDTH / 2, WIDTH) - WIDTH / 2,
    y: wrap(to.y - from.y + HEIGHT / 2, HEIGHT) - HEIGHT / 2,
  };
}

/** Where something enters at the side. The arcade folds a number meant for x, so the top third is twice as likely. */
export function edgeHeight({ random }: Mix): number {
  const roll = random.between(0, 8 * WIDTH - 1) / 8;
  return (HEIGHT - (roll >= HEIGHT ? roll - 256 : roll)) % HEIGHT;
}

/** Shots age, and saucers think, on every fourth frame. */
export function isTick({ frame }: Mix): boolean {
  return frame % 4 === 0;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}
