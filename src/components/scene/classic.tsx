import type { ReactNode } from 'react';
import { ImageLayer } from './image-layer.tsx';
import { Layer, type LookProps, useBatch } from './layer.tsx';
import { Lines } from './lines.tsx';
import { SPRITE_COVER, SPRITE_VERTEX, SpriteBatch } from './sprite-batch.ts';

const FRAGMENT = `${SPRITE_COVER}
void main() {
  paint(cover());
}`;

/** Crisp pixels under the cabinet's colour bands, and bright vector lines. */
export function Classic({ stage }: LookProps): ReactNode {
  const sprites = useBatch(stage, () => new SpriteBatch());
  return (
    <>
      <Layer stage={stage} batch={sprites} vertex={SPRITE_VERTEX} fragment={FRAGMENT} uniforms={sprites.uniforms} />
      <Lines stage={stage} alone />
      <ImageLayer stage={stage} />
    </>
  );
}
