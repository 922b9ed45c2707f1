import { useFrame } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Mesh } from 'three';
import type { Stage } from '../../render/renderer.ts';
import { FieldMaterial, type Shaders } from './field-material.ts';
import type { Instances } from './instances.ts';

export interface LookProps {
  readonly stage: Stage;
}

/** Something on the GPU, for as long as a component is mounted. */
export function useResource<R extends { dispose(): void }>(create: () => R): R {
  const [resource] = useState(create);
  useLayoutEffect(() => () => resource.dispose(), [resource]);
  return resource;
}

/** Instances that follow the stage. */
export interface Batch {
  readonly instances: Instances;
  fill(stage: Stage): void;
  dispose(): void;
}

/** Refills a batch on every frame, with no React render. */
export function useBatch<B extends Batch>(stage: Stage, create: () => B): B {
  const batch = useResource(create);
  // Before any layer looks at it.
  useFrame(() => batch.fill(stage), -1);
  return batch;
}

interface LayerProps extends Shaders, LookProps {
  readonly batch: Batch;
  readonly tune?: (material: FieldMaterial) => void;
}

/** One draw call: a batch, through a pair of shaders. Layers are drawn in order, each over the last. */
export function Layer({ stage, batch, tune, ...shaders }: LayerProps): ReactNode {
  const material = useResource(() => {
    const fresh = new FieldMaterial(shaders);
    tune?.(fresh);
    return fresh;
  });
  const mesh = useRef<Mesh>(null);
  useFrame(() => {
    // Three would still compile and bind the shaders of an empty batch.
    const visible = batch.instances.instanceCount > 0;
    if (mesh.current) mesh.current.visible = visible;
    if (visible) material.follow(stage);
  });
  return <mesh ref={mesh} args={[batch.instances, material]} frustumCulled={false} matrixAutoUpdate={false} />;
}
