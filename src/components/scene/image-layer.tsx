import type { ReactNode } from 'react';
import type { Stage } from '../../render/renderer.ts';
import { ImageAtlas } from './image-atlas.ts';
import { Instances } from './instances.ts';
import { type Batch, Layer, type LookProps, useBatch } from './layer.tsx';

/** A quad for each image. first: its centre, its width, its turns. second: its box in the atlas. */
class ImageBatch implements Batch {
  readonly instances = new Instances();
  readonly #atlas = new ImageAtlas();
  readonly uniforms = { atlas: { value: this.#atlas.texture } };

  fill({ picture, images }: Stage): void {
    this.instances.clear();
    if (!images) return;
    const decals = Array.from({ length: picture.images.count }, (_, index) =>
      images.decalOf(picture.images.at(index).shape),
    );
    this.#atlas.stock(decals);
    decals.forEach((decal, index) => {
      const { x, y, turns, scale } = picture.images.at(index);
      const { left, top, width, height, canvas } = decal;
      const slot = this.#atlas.slotOf(decal);
      this.instances.push(
        x + left + width / 2,
        y + top + height / 2,
        width * scale,
        turns,
        slot.x,
        slot.y,
        canvas.width,
        canvas.height,
      );
    });
  }

  dispose(): void {
    this.#atlas.texture.dispose();
    this.instances.dispose();
  }
}

const VERTEX = `
out vec2 texel;

void main() {
  vec2 corner = (position.xy - .5) * first.z * vec2(1, second.w / second.z);
  float angle = 6.2832 * first.w;
  texel = second.xy + position.xy * second.zw;
  place(first.xy + mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * corner, 0.);
}`;

const FRAGMENT = `
uniform sampler2D atlas;
in vec2 texel;

void main() {
  colour = texture(atlas, texel / vec2(textureSize(atlas, 0)), -.5);
}`;

export function ImageLayer({ stage }: LookProps): ReactNode {
  const batch = useBatch(stage, () => new ImageBatch());
  return <Layer stage={stage} batch={batch} vertex={VERTEX} fragment={FRAGMENT} uniforms={batch.uniforms} />;
}
