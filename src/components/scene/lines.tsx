import type { ReactNode } from 'react';
import { LINE_WIDTH, THINNEST_LINE, weightOf } from '../../render/renderer.ts';
import { Edges } from './edges.ts';
import { type Shaders, tintOf } from './field-material.ts';
import type { Instances } from './instances.ts';
import { Layer } from './layer.tsx';
import type { Viewer } from './viewer.ts';

/** A quad for each line. first: its two ends. second: its weight, its tint. */
const VERTEX = `
// Both are in device pixels: from the line's start, and its length and half its width.
out vec2 fromStart;
flat out vec2 size;

void main() {
  float pixels = zoomAt(vec3(first.xy, 0));
  vec2 line = (first.zw - first.xy) * pixels;
  size = vec2(length(line), max(${THINNEST_LINE}, field.y * pixels * ${LINE_WIDTH}) * second.x / 2.);
  vec2 along = size.x > .001 ? line / size.x : vec2(1, 0);
  float margin = size.y + 1.;
  fromStart = position.xy * vec2(size.x + 2. * margin, 2. * margin) - margin;
  place(vec3(first.xy + (along * fromStart.x + vec2(-along.y, along.x) * fromStart.y) / pixels, 0), second.y);
}`;

function shadersFor(colour: string): Shaders {
  return {
    vertex: VERTEX,
    fragment: `
in vec2 fromStart;
flat in vec2 size;

vec4 paint() {
  float gap = length(fromStart - vec2(clamp(fromStart.x, 0., size.x), 0));
  return vec4(${colour}, clamp(size.y + .5 - gap, 0., 1.));
}`,
  };
}

const FLAT = shadersFor('filmed()');
const EDGES = shadersFor('inks[ink]');
const edges = new Edges();

/**
 * The lines of the outlines in the picture. GL's own lines would be one pixel wide at any size.
 * With `onSolids` they are the edges of solids, in their own inks, and a rock that tumbles has none.
 */
export function Lines({ onSolids = false }: { readonly onSolids?: boolean }): ReactNode {
  const fill = (instances: Instances, { picture: { outlines } }: Viewer): void => {
    for (let index = 0; index < outlines.count; index++) {
      const mark = outlines.at(index);
      if (onSolids && mark.shape.tumbles) continue;
      const weight = weightOf(mark.shape);
      for (const path of mark.shape.paths) {
        edges.begin(mark, path);
        while (edges.next()) instances.push(edges.x1, edges.y1, edges.x2, edges.y2, weight, tintOf(mark), 0, 0);
      }
    }
  };
  return <Layer shaders={onSolids ? EDGES : FLAT} fill={fill} />;
}
