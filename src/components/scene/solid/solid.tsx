import type { ReactNode } from 'react';
import { DoubleSide, type Material } from 'three';
import { ImageLayer } from '../image-layer.tsx';
import { Layer, type LookProps, useBatch } from '../layer.tsx';
import { Lines } from '../lines.tsx';
import { SpriteBatch } from '../sprite-batch.ts';
import { DEBRIS, DebrisBatch } from './debris.ts';
import { GLOWS, GlowBatch, STARS, StarBatch } from './lights.ts';
import { PRISM_BACKS, PRISM_FRONTS, PrismBatch } from './prisms.ts';
import { useShake } from './shake.ts';
import { VOXEL_FRONTS, VOXEL_SIDES } from './voxels.ts';

/** A path may run either way round. */
function showBothSides(material: Material): void {
  material.side = DoubleSide;
  material.forceSinglePass = true;
}

/** The `3d` look: lit voxels and solids over a field of stars, from the back to the front. */
export function Scene({ stage }: LookProps): ReactNode {
  const stars = useBatch(stage, () => new StarBatch());
  const glows = useBatch(stage, () => new GlowBatch());
  const debris = useBatch(stage, () => new DebrisBatch());
  const sprites = useBatch(stage, () => new SpriteBatch());
  const prisms = useBatch(stage, () => new PrismBatch());
  useShake(stage);
  const layer = { stage, film: false, tune: showBothSides };
  return (
    <>
      <Layer {...layer} batch={stars} uniforms={stars.uniforms} {...STARS} />
      <Layer {...layer} batch={glows} {...GLOWS} />
      <Layer {...layer} batch={sprites} uniforms={sprites.uniforms} {...VOXEL_SIDES} />
      <Layer {...layer} batch={prisms} {...PRISM_BACKS} />
      <Layer {...layer} batch={debris} {...DEBRIS} />
      <Layer {...layer} batch={sprites} uniforms={sprites.uniforms} {...VOXEL_FRONTS} />
      <Layer {...layer} batch={prisms} {...PRISM_FRONTS} />
      <Lines stage={stage} alone={false} />
      <ImageLayer stage={stage} />
    </>
  );
}
