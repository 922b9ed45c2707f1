import type { ReactNode } from 'react';
import { BoxGeometry } from 'three';
import { type Shaders, tintOf } from '../field-material.ts';
import type { Instances } from '../instances.ts';
import { Layer } from '../layer.tsx';
import type { Viewer } from '../viewer.ts';
import { CHANCE, LIGHTING, type LitProps } from './lighting.ts';

/** A cube of many faces, blown up into a ball and then dented. first: its centre and radius. second: its seed, its tint. */
const SHADERS: Shaders = {
  solid: true,
  vertex: `${CHANCE}
out float height;

void main() {
  float spot = dot(round(corner * 6.), vec3(1, 7.1, 23.3)) + second.x;
  vec3 way = normalize(corner + .17 * hash3(spot));
  height = hash(spot + 5.);
  // The smaller it is, the faster it turns.
  float angle = second.x + motion * (.003 + .00035 * field.y / first.z);
  place(vec3(first.xy, 0) + tumble(way, second.x, angle) * first.z * (1.06 - .26 * height * height), second.y);
}`,
  fragment: `${LIGHTING}
in float height;

vec4 paint() {
  vec3 stone = mix(inks[ink], inks[ink] * mix(inks[2], inks[0], .35), height);
  return vec4(lit(stone * .92, facing()), 1);
}`,
};

function fill(instances: Instances, { picture: { outlines } }: Viewer): void {
  for (let index = 0; index < outlines.count; index++) {
    const mark = outlines.at(index);
    const radius = (mark.scale * mark.shape.width) / 2;
    if (mark.shape.tumbles) instances.push(mark.x, mark.y, radius, 0, mark.id % 97, tintOf(mark), 0, 0);
  }
}

/** The outlines that tumble. */
export function Rocks({ lamps }: LitProps): ReactNode {
  return (
    <Layer shaders={SHADERS} uniforms={lamps.uniforms} shape={() => new BoxGeometry(1, 1, 1, 3, 3, 3)} fill={fill} />
  );
}
