import type { Body } from './body.ts';
import type { Touch } from './collider.ts';
import type { Field } from './game.ts';

/** Tests two bodies, with the second shifted by `dx` and `dy`. */
type ShiftedTest = (a: Body, b: Body, dx: number, dy: number) => boolean;

const SIDES = [0, -1, 1];

/** The boxes around their lit pixels overlap. */
export function boxesOverlap(a: Body, b: Body, field?: Field): boolean {
  return field?.wraps ? acrossEdges(boxes, a, b, field) : boxes(a, b, 0, 0);
}

/** The boxes overlap, and so does a lit pixel of each. An outline counts as its whole box. */
export function masksOverlap(a: Body, b: Body, field?: Field): boolean {
  return field?.wraps ? acrossEdges(masks, a, b, field) : masks(a, b, 0, 0);
}

/** The first one's box covers a lit pixel of the second. */
export function boxCoversMask(a: Body, b: Body, field?: Field): boolean {
  return field?.wraps ? acrossEdges(boxAndMask, a, b, field) : boxAndMask(a, b, 0, 0);
}

/** Their positions are at most `reach` apart, measured across the edges of a field that wraps. */
export function within<A extends Body, B extends Body>(reach: number | ((a: A, b: B) => number)): Touch<A, B> {
  return (a, b, field) => {
    const limit = typeof reach === 'number' ? reach : reach(a, b);
    return distanceSquared(a, b, field) <= limit * limit;
  };
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Squared, since the rules avoid arithmetic that differs between JavaScript engines. */
export function distanceSquared(a: Point, b: Point, field: Field): number {
  let dx = Math.abs(a.x - b.x);
  let dy = Math.abs(a.y - b.y);
  if (field.wraps) {
    dx = Math.min(dx, field.width - dx);
    dy = Math.min(dy, field.height - dy);
  }
  return dx * dx + dy * dy;
}

/** On a field that wraps, the second body is also one field away in each direction, as it is drawn. */
function acrossEdges(test: ShiftedTest, a: Body, b: Body, { width, height }: Field): boolean {
  return SIDES.some((across) => SIDES.some((down) => test(a, b, across * width, down * height)));
}

function boxes(a: Body, b: Body, dx: number, dy: number): boolean {
  const one = a.shape;
  const other = b.shape;
  return (
    a.y + one.top < b.y + dy + other.bottom &&
    b.y + dy + other.top < a.y + one.bottom &&
    a.x + one.left < b.x + dx + other.right &&
    b.x + dx + other.left < a.x + one.right
  );
}

function masks(a: Body, b: Body, dx: number, dy: number): boolean {
  return boxes(a, b, dx, dy) && pixels(a, b, dx, dy, false);
}

function boxAndMask(a: Body, b: Body, dx: number, dy: number): boolean {
  return boxes(a, b, dx, dy) && pixels(a, b, dx, dy, true);
}

function pixels(a: Body, b: Body, dx: number, dy: number, firstIsSolid: boolean): boolean {
  const left = Math.max(edge(a.x, a.shape.left), edge(b.x, b.shape.left) + dx);
  const right = Math.min(edge(a.x, a.shape.right), edge(b.x, b.shape.right) + dx);
  const top = Math.max(edge(a.y, a.shape.top), edge(b.y, b.shape.top) + dy);
  const bottom = Math.min(edge(a.y, a.shape.bottom), edge(b.y, b.shape.bottom) + dy);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (lit(b, x - dx, y - dy) && (firstIsSolid || lit(a, x, y))) return true;
    }
  }
  return false;
}

function edge(position: number, offset: number): number {
  return Math.round(position + offset);
}

function lit({ shape, x, y }: Body, fieldX: number, fieldY: number): boolean {
  return shape.type === 'outline' || shape.lit(fieldX - Math.round(x), fieldY - Math.round(y));
}
