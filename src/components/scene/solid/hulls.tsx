import type { ReactNode } from 'react';
import { PlaneGeometry } from 'three';
import type { Outline, Path } from '../../../core/outline.ts';
import type { Mark } from '../../../core/picture.ts';
import { Edges } from '../edges.ts';
import type { Shaders } from '../field-material.ts';
import type { Instances } from '../instances.ts';
import { Layer } from '../layer.tsx';
import type { Viewer } from '../viewer.ts';
import { type LitProps, PLAIN } from './lighting.ts';

/**
 * A slice for each edge: a strip that runs from the middle of the front, out over the edge, to the middle of the back. All
 * of it is behind the field, where it hides none of the outline's own lines.
 * first: the edge's ends. second: the path's middle, its depth, its tint.
 */
const SHADERS: Shaders = {
  solid: true,
  vertex: `
const vec2 profile[4] = vec2[](vec2(0, -.02), vec2(1, -.45), vec2(.8, -1), vec2(0, -1));

void main() {
  vec2 step = profile[int(round(3. * (.5 - position.y)))];
  vec2 spoke = (position.x < 0. ? first.xy : first.zw) - second.xy;
  place(vec3(second.xy + spoke * step.x, second.z * step.y), second.w);
}`,
  fragment: PLAIN,
};

const edges = new Edges();

function isClosed(path: Path): boolean {
  return path.length >= 8 && path[0] === path.at(-2) && path[1] === path.at(-1);
}

function slice(instances: Instances, mark: Mark<Outline>, path: Path): void {
  const corners = path.length / 2 - 1;
  let [x, y, area] = [0, 0, 0];
  for (edges.begin(mark, path); edges.next(); ) {
    x += edges.x1 / corners;
    y += edges.y1 / corners;
    area += (edges.x1 * edges.y2 - edges.x2 * edges.y1) / 2;
  }
  const depth = 0.7 * Math.sqrt(Math.abs(area));
  for (edges.begin(mark, path); edges.next(); ) {
    // A path may run either way round, and a face is seen from only one side.
    if (area < 0) instances.push(edges.x1, edges.y1, edges.x2, edges.y2, x, y, depth, mark.ink);
    else instances.push(edges.x2, edges.y2, edges.x1, edges.y1, x, y, depth, mark.ink);
  }
}

function fill(instances: Instances, { picture: { outlines } }: Viewer): void {
  for (let index = 0; index < outlines.count; index++) {
    const mark = outlines.at(index);
    // A ghost is only its lines.
    if (mark.shape.tumbles || mark.opacity < 1) continue;
    for (const path of mark.shape.paths) if (isClosed(path)) slice(instances, mark, path);
  }
}

/** A solid behind each closed path of an outline, such as a ship's or a saucer's. */
export function Hulls({ lamps }: LitProps): ReactNode {
  return <Layer shaders={SHADERS} uniforms={lamps.uniforms} shape={() => new PlaneGeometry(1, 1, 1, 3)} fill={fill} />;
}
