import type { ReactNode } from 'react';
import { Atlas } from './atlas.ts';
import { type Shaders, tintOf } from './field-material.ts';
import type { Instances } from './instances.ts';
import { Layer, useResource } from './layer.tsx';
import type { Viewer } from './viewer.ts';

/** first: x, y, width, height. second: x and y in the atlas, tint. */
const SHADERS: Shaders = {
  vertex: `
out vec2 texel;

void main() {
  vec2 inside = position.xy * (first.zw + .5);
  texel = second.xy + inside;
  place(vec3(snap(first.xy, zoomAt(vec3(first.xy, 0))) + inside, 0), second.z);
}`,
  // A texel is a hard square. Only a device pixel that lies across two is blended, which keeps texels even at any size.
  fragment: `
uniform sampler2D atlas;
in vec2 texel;

vec4 paint() {
  vec2 seam = round(texel);
  vec2 sharp = seam + clamp((texel - seam) * max(1.5 / fwidth(texel), 1.), -.5, .5);
  return vec4(filmed(), texture(atlas, sharp / vec2(textureSize(atlas, 0))).r);
}`,
};

/** Every sprite in the picture, flat and crisp. */
export function Sprites(): ReactNode {
  const atlas = useResource(() => new Atlas());
  const fill = (instances: Instances, { picture: { sprites } }: Viewer): void => {
    atlas.stock(sprites);
    for (let index = 0; index < sprites.count; index++) {
      const mark = sprites.at(index);
      const slot = atlas.slotOf(mark.shape);
      instances.push(mark.x, mark.y, mark.shape.width, mark.shape.height, slot.x, slot.y, tintOf(mark), 0);
    }
  };
  return <Layer shaders={SHADERS} uniforms={{ atlas: { value: atlas.texture } }} fill={fill} />;
}
