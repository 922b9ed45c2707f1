import { CustomBlending, MaxEquation } from 'three';
import { lineWidth } from '../../browser/renderer.ts';
import type { Batch } from './batch.tsx';
import { FlatMaterial } from './flat-material.ts';
import { Quads } from './quads.ts';

// first: the two ends of a line. second: its half width in device pixels, ink.
const VERTEX = `
out vec2 fromStart;
flat out vec2 size;

void main() {
  vec2 line = (first.zw - first.xy) * zoom;
  size = vec2(length(line), second.x);
  vec2 along = size.x > .001 ? line / size.x : vec2(1, 0);
  float margin = second.x + 1.;
  fromStart = position.xy * vec2(size.x + 2. * margin, 2. * margin) - margin;
  place(first.xy + (along * fromStart.x + vec2(-along.y, along.x) * fromStart.y) / zoom, second.y);
}`;

const FRAGMENT = `
in vec2 fromStart;
flat in vec2 size;

void main() {
  float gap = length(fromStart - vec2(clamp(fromStart.x, 0., size.x), 0));
  paint(clamp(size.y + .5 - gap, 0., 1.));
}`;

/** Every line of every outline in the picture, as one draw call. GL's own lines would be one pixel wide at any size. */
export function createOutlineBatch(): Batch {
  const geometry = new Quads();
  const material = new FlatMaterial(VERTEX, FRAGMENT);
  // Where two lines join, the brighter wins. Adding them would leave a bead at each corner.
  material.blending = CustomBlending;
  material.blendEquation = MaxEquation;
  return {
    geometry,
    material,
    fill(stage) {
      const { outlines } = stage.picture;
      material.follow(stage);
      geometry.clear();
      for (let index = 0; index < outlines.count; index++) {
        const { shape, x, y, ink, turns, scale } = outlines.at(index);
        const cos = scale * Math.cos(2 * Math.PI * turns);
        const sin = scale * Math.sin(2 * Math.PI * turns);
        const radius = lineWidth(stage, shape) / 2;
        for (const path of shape.paths) {
          for (let at = 0; at === 0 || at < path.length - 2; at += 2) {
            const x1 = path[at] as number;
            const y1 = path[at + 1] as number;
            const x2 = path[at + 2] ?? x1;
            const y2 = path[at + 3] ?? y1;
            // biome-ignore format: the two ends, then the style
            geometry.push(
              x + x1 * cos + y1 * sin, y - x1 * sin + y1 * cos,
              x + x2 * cos + y2 * sin, y - x2 * sin + y2 * cos,
              radius, ink, 0, 0,
            );
          }
        }
      }
    },
    dispose() {
      geometry.dispose();
      material.dispose();
    },
  };
}
