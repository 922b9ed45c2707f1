import type { ReactNode } from 'react';
import { type Shaders, tintOf } from './field-material.ts';
import { ImageAtlas } from './image-atlas.ts';
import type { Instances } from './instances.ts';
import { Layer, useResource } from './layer.tsx';
import type { Viewer } from './viewer.ts';

/** first: its centre, its width, its turns. second: x and y in the atlas, its size there as width × 2048 + height, its tint. */
const SHADERS: Shaders = {
  vertex: `
out vec2 texel;

void main() {
  vec2 size = vec2(floor(second.z / 2048.), mod(second.z, 2048.));
  vec2 corner = (position.xy - .5) * first.z * size / size.x;
  float angle = PI2 * first.w;
  texel = second.xy + position.xy * size;
  place(vec3(first.xy + mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * corner, 0), second.w);
}`,
  // The bias takes the sharper of the two nearest mipmaps.
  fragment: `
uniform sampler2D atlas;
in vec2 texel;

vec4 paint() {
  vec4 colour = texture(atlas, texel / vec2(textureSize(atlas, 0)), -.6);
  return vec4(colour.rgb / max(colour.a, .001), colour.a);
}`,
};

/** The host's images, in place of their art. */
export function ImageLayer(): ReactNode {
  const atlas = useResource(() => new ImageAtlas());
  const fill = (instances: Instances, { picture: { images: marks }, images }: Viewer): void => {
    if (!images) return;
    const decals = Array.from({ length: marks.count }, (_, index) => images.decalOf(marks.at(index).shape));
    atlas.stock(decals);
    decals.forEach((decal, index) => {
      const mark = marks.at(index);
      const { left, top, width, height, canvas } = decal;
      const { turns, scale } = mark.shape.type === 'outline' ? mark : { turns: 0, scale: 1 };
      const { x, y } = atlas.slotOf(decal);
      const size = 2048 * canvas.width + canvas.height;
      instances.push(
        mark.x + left + width / 2,
        mark.y + top + height / 2,
        width * scale,
        turns,
        x,
        y,
        size,
        tintOf(mark),
      );
    });
  };
  return <Layer shaders={SHADERS} uniforms={{ atlas: { value: atlas.texture } }} fill={fill} />;
}
