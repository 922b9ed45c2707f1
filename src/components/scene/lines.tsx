import type { ReactNode } from 'react';
import { CustomBlending, type Material, MaxEquation } from 'three';
import { lineWidth, type Stage } from '../../render/renderer.ts';
import { Edges } from './edges.ts';
import { Instances } from './instances.ts';
import { type Batch, Layer, type LookProps, useBatch } from './layer.tsx';

/** A quad for each line. first: its two ends. second: its half width in device pixels, and its ink. */
class LineBatch implements Batch {
  readonly instances = new Instances();
  readonly #edges = new Edges();

  fill(stage: Stage): void {
    const { outlines } = stage.picture;
    const edges = this.#edges;
    this.instances.clear();
    for (let index = 0; index < outlines.count; index++) {
      const mark = outlines.at(index);
      const radius = lineWidth(stage, mark.shape) / 2;
      for (const path of mark.shape.paths) {
        edges.begin(mark, path);
        while (edges.next())
          this.instances.push(edges.x1, edges.y1, edges.x2, edges.y2, radius, mark.ink + 1 - mark.opacity, 0, 0);
      }
    }
  }

  dispose(): void {
    this.instances.dispose();
  }
}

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

/** Where two lines join, the brighter wins. Adding them would leave a bead at each corner. */
function keepBrighter(material: Material): void {
  material.blending = CustomBlending;
  material.blendEquation = MaxEquation;
}

interface LinesProps extends LookProps {
  /** Whether they are the picture, under the game's colour bands, or the edges of solids that are drawn already. */
  readonly alone: boolean;
}

/** Every line of every outline in the picture. GL's own lines would be one pixel wide at any size. */
export function Lines({ stage, alone }: LinesProps): ReactNode {
  const batch = useBatch(stage, () => new LineBatch());
  return (
    <Layer
      stage={stage}
      batch={batch}
      vertex={VERTEX}
      fragment={FRAGMENT}
      {...(alone ? { tune: keepBrighter } : { film: false })}
    />
  );
}
