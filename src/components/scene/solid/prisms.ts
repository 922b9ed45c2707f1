import type { Outline, Path } from '../../../core/outline.ts';
import type { Mark } from '../../../core/picture.ts';
import type { Stage } from '../../../render/renderer.ts';
import { Edges } from '../edges.ts';
import type { Shaders } from '../field-material.ts';
import { Instances } from '../instances.ts';
import type { Batch } from '../layer.tsx';
import { SPACE } from './space.ts';

// The corners of one slice of a solid: 0 and 1 on the outline, 2 and 3 on a ring further in, 4 in the middle. Each
// vertex is given all three corners of its triangle, its own first, so that it can work out which way that faces.
const TRIANGLES = [0, 1, 3, 0, 3, 2, 2, 3, 4];
const SLICE = TRIANGLES.flatMap((_, index) => {
  const start = index - (index % 3);
  return [0, 1, 2].map((step) => TRIANGLES[start + ((index + step) % 3)] as number);
});

/** A slice for each edge of each closed path. first: the edge's ends. second: the path's middle, ink, and a seed. */
export class PrismBatch implements Batch {
  readonly instances = new Instances(SLICE);
  readonly #edges = new Edges();

  fill({ picture: { outlines } }: Stage): void {
    this.instances.clear();
    for (let index = 0; index < outlines.count; index++) {
      const mark = outlines.at(index);
      for (const path of mark.shape.paths) if (isClosed(path) && mark.opacity === 1) this.#slice(mark, path);
    }
  }

  dispose(): void {
    this.instances.dispose();
  }

  #slice(mark: Mark<Outline>, path: Path): void {
    const edges = this.#edges;
    const corners = path.length / 2 - 1;
    let x = 0;
    let y = 0;
    for (edges.begin(mark, path); edges.next(); ) {
      x += edges.x1 / corners;
      y += edges.y1 / corners;
    }
    for (edges.begin(mark, path); edges.next(); ) {
      this.instances.push(edges.x1, edges.y1, edges.x2, edges.y2, x, y, mark.ink, mark.id % 97);
    }
  }
}

function isClosed(path: Path): boolean {
  return path.length >= 8 && path[0] === path.at(-2) && path[1] === path.at(-1);
}

const FRAGMENT = `
flat in vec3 tint;

void main() {
  colour = vec4(tint, 1);
}`;

/** The far side of each solid, falling away into the depth. */
export const PRISM_BACKS: Shaders = { vertex: prism(-1), fragment: FRAGMENT };

/** The near side, cut in facets that shift as if it were slowly turning. */
export const PRISM_FRONTS: Shaders = { vertex: prism(1), fragment: FRAGMENT };

function prism(side: 1 | -1): string {
  return `${SPACE}
#define front ${side > 0}
flat out vec3 tint;

vec3 corner(float which) {
  vec2 spoke = (mod(which, 2.) == 0. ? first.xy : first.zw) - second.xy;
  if (which < 2.) return vec3(spoke, 0);
  if (which > 3.) return vec3(0);
  if (!front) return vec3(spoke * .85, -.6 * length(spoke));
  float phase = time * .02 + second.w + length(spoke) * 1.7;
  vec2 across = vec2(-spoke.y, spoke.x);
  return vec3(spoke * (.56 + .1 * sin(phase)) + across * .12 * cos(phase * .7), 0);
}

// Heights only steer the light. The near side is drawn flat, so that it never hides anything outside its outline.
vec3 raised(float which) {
  vec3 point = corner(which);
  if (!front || which < 2.) return point;
  float size = (distance(first.xy, second.xy) + distance(first.zw, second.xy)) / 2.;
  return vec3(point.xy, size * (which > 3. ? .62 : .48));
}

void main() {
  vec3 own = raised(position.x);
  vec3 normal = normalize(cross(raised(position.y) - own, raised(position.z) - own) + 1e-6);
  if (front ? normal.z < 0. : dot(normal.xy, first.xy + first.zw - 2. * second.xy) < 0.) normal = -normal;
  tint = shade(inks[int(second.z)], normal) * (front ? .86 : .45);
  place(project(vec3(second.xy, 0) + corner(position.x)), second.z);
}`;
}
