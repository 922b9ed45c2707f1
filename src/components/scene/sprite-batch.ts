import type { Stage } from '../../render/renderer.ts';
import { Atlas } from './atlas.ts';
import { Instances } from './instances.ts';
import type { Batch } from './layer.tsx';

/** A quad for each sprite. first: x, y, width, height. second: x and y in the atlas, ink, and its narrower side. */
export class SpriteBatch implements Batch {
  readonly instances = new Instances();
  readonly #atlas = new Atlas();
  readonly uniforms = { atlas: { value: this.#atlas.texture } };

  fill({ picture: { sprites } }: Stage): void {
    this.#atlas.stock(sprites);
    this.instances.clear();
    for (let index = 0; index < sprites.count; index++) {
      const { shape, x, y, ink, opacity } = sprites.at(index);
      const slot = this.#atlas.slotOf(shape);
      const narrower = Math.min(shape.right - shape.left, shape.bottom - shape.top);
      this.instances.push(x, y, shape.width, shape.height, slot.x, slot.y, ink + 1 - opacity, narrower);
    }
  }

  dispose(): void {
    this.#atlas.texture.dispose();
    this.instances.dispose();
  }
}

/** Each sprite starts on a whole device pixel, so it looks the same wherever it stands. */
export const SPRITE_VERTEX = `
out vec2 texel;
out float down;

void main() {
  vec2 inside = position.xy * (first.zw + .5);
  texel = second.xy + inside;
  down = position.y;
  place(snap(first.xy) + inside, second.z);
}`;

/** A texel is a hard square. Only a device pixel that lies across two is blended, which keeps texels even at any size. */
export const SPRITE_COVER = `
uniform sampler2D atlas;
in vec2 texel;

float cover() {
  vec2 seam = round(texel);
  vec2 sharp = seam + clamp((texel - seam) * zoom * 1.5, -.5, .5);
  return texture(atlas, sharp / vec2(textureSize(atlas, 0))).r;
}`;
