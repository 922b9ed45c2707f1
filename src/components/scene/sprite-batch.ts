import { Atlas } from './atlas.ts';
import type { Batch } from './batch.tsx';
import { FlatMaterial } from './flat-material.ts';
import { Quads } from './quads.ts';

// first: x, y, width, height. second: x and y in the atlas, ink.
// Each sprite starts on a whole device pixel, so it looks the same wherever it stands.
const VERTEX = `
out vec2 texel;

void main() {
  vec2 inside = position.xy * (first.zw + .5);
  texel = second.xy + inside;
  place(round(first.xy * zoom) / zoom + inside, second.z);
}`;

// A texel is a hard square. Only a device pixel that lies across two is blended, which keeps texels even at any size.
const FRAGMENT = `
uniform sampler2D atlas;
in vec2 texel;

void main() {
  vec2 seam = round(texel);
  vec2 sharp = seam + clamp((texel - seam) * zoom * 1.5, -.5, .5);
  paint(texture(atlas, sharp / vec2(textureSize(atlas, 0))).r);
}`;

/** Every sprite in the picture, as one draw call. */
export function createSpriteBatch(): Batch {
  const atlas = new Atlas();
  const geometry = new Quads();
  const material = new FlatMaterial(VERTEX, FRAGMENT, { atlas: { value: atlas.texture } });
  return {
    geometry,
    material,
    fill(stage) {
      const { sprites } = stage.picture;
      material.follow(stage);
      atlas.stock(sprites);
      geometry.clear();
      for (let index = 0; index < sprites.count; index++) {
        const { shape, x, y, ink } = sprites.at(index);
        const slot = atlas.slotOf(shape);
        geometry.push(x, y, shape.width, shape.height, slot.x, slot.y, ink, 0);
      }
    },
    dispose() {
      for (const resource of [atlas.texture, geometry, material]) resource.dispose();
    },
  };
}
