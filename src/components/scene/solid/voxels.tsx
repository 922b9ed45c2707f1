import type { ReactNode } from 'react';
import { BoxGeometry } from 'three';
import type { Sprite } from '../../../core/sprite.ts';
import { type Shaders, tintOf } from '../field-material.ts';
import type { Instances } from '../instances.ts';
import { Layer } from '../layer.tsx';
import type { Viewer } from '../viewer.ts';
import { CHANCE, LIGHTING, type LitProps } from './lighting.ts';

/** A box of lit pixels, from a sprite's corner. */
interface Block {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  height: number;
}

const known = new WeakMap<Sprite, { readonly version: number; readonly blocks: readonly Block[] }>();

/** Each run of pixels is a block, and takes in the same run below it. That is a fifth as many as a cube for each pixel. */
function blocksOf(sprite: Sprite): readonly Block[] {
  const { version, pixels, width, height } = sprite;
  const cached = known.get(sprite);
  if (cached?.version === version) return cached.blocks;
  const blocks: Block[] = [];
  let above: Block[] = [];
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width).join('');
    above = Array.from(row.matchAll(/1+/g), ({ 0: run, index: x }) => {
      const block = above.find((each) => each.x === x && each.width === run.length) ?? {
        x,
        y,
        width: run.length,
        height: 0,
      };
      if (block.height++ === 0) blocks.push(block);
      return block;
    });
  }
  known.set(sprite, { version, blocks });
  return blocks;
}

/** first: the block. second: its depth, its tint, and the top and the height of its sprite. */
const SHADERS: Shaders = {
  solid: true,
  // The front is on the field itself, so it is exactly where the classic look has it.
  vertex: `${CHANCE}
out vec3 inBlock;
out float down;

void main() {
  inBlock = (corner + vec3(.5, .5, -.5)) * vec3(first.zw, second.x);
  down = (first.y + inBlock.y - second.z) / second.w;
  place(vec3(first.xy, 0) + inBlock, second.y);
}`,
  // Each voxel is bevelled where there are pixels enough to show it.
  fragment: `${LIGHTING}
in vec3 inBlock;
in float down;

vec4 paint() {
  vec3 normal = facing();
  vec3 within = (fract(inBlock) - .5) * (1. - abs(normal));
  vec3 bevel = 2. * within * within * within * smoothstep(1.5, 4., zoom);
  float front = step(.5, normal.z);
  vec3 tint = inks[ink] * mix(.74 * exp(14. * inBlock.z / field.y), 1.16 - .22 * down, front);
  return vec4(lit(tint, normalize(normal + bevel)) + .16 * front * (1. - down) * (1. - down), 1);
}`,
};

function fill(instances: Instances, { picture: { sprites }, game }: Viewer): void {
  for (let index = 0; index < sprites.count; index++) {
    const mark = sprites.at(index);
    const { left, right, top, bottom } = mark.shape;
    const depth = Math.min(0.8 * Math.min(right - left, bottom - top) + 0.5, game.field.height / 22);
    for (const { x, y, width, height } of blocksOf(mark.shape)) {
      instances.push(mark.x + x, mark.y + y, width, height, depth, tintOf(mark), mark.y + top, bottom - top);
    }
  }
}

/** Every sprite, as a solid of cubes. */
export function Voxels({ lamps }: LitProps): ReactNode {
  return <Layer shaders={SHADERS} uniforms={lamps.uniforms} shape={() => new BoxGeometry()} fill={fill} />;
}
