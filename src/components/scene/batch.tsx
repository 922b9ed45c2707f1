import { extend, useFrame } from '@react-three/fiber';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { type InstancedBufferGeometry, type Material, Mesh } from 'three';
import type { Stage } from '../../browser/renderer.ts';

const MeshElement = extend(Mesh);

/** Many things drawn in one call. */
export interface Batch {
  readonly geometry: InstancedBufferGeometry;
  readonly material: Material;
  fill(stage: Stage): void;
  dispose(): void;
}

interface BatchMeshProps {
  readonly stage: Stage;
  readonly create: () => Batch;
}

/** Refills a batch from the stage on every frame, with no React render. */
export function BatchMesh({ stage, create }: BatchMeshProps): ReactNode {
  const [batch] = useState(create);
  const mesh = useRef<Mesh>(null);
  useEffect(() => () => batch.dispose(), [batch]);
  useFrame(() => {
    batch.fill(stage);
    // Three would still compile and bind the shader of an empty batch.
    if (mesh.current) mesh.current.visible = batch.geometry.instanceCount > 0;
  });
  return (
    <MeshElement ref={mesh} args={[batch.geometry, batch.material]} frustumCulled={false} matrixAutoUpdate={false} />
  );
}
