import { useFrame } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { BufferGeometry, IUniform, Mesh, WebGLRenderer } from 'three';
import { FieldMaterial, type Shaders } from './field-material.ts';
import { Instances } from './instances.ts';
import { useViewer, type Viewer } from './viewer.ts';

/** Something on the GPU, for as long as a component is mounted. */
export function useResource<R extends { dispose(): void }>(create: () => R): R {
  const [resource] = useState(create);
  useLayoutEffect(() => () => resource.dispose(), [resource]);
  return resource;
}

interface LayerProps {
  readonly shaders: Shaders;
  readonly uniforms?: Record<string, IUniform>;
  /** Makes the shape that it has copies of, if that is not a square. */
  readonly shape?: () => BufferGeometry;
  /** Pushes this frame's copies. */
  fill(instances: Instances, viewer: Viewer): void;
}

/** The shaders place each copy, so a ray would be tested against the wrong triangles. */
function ignoreRays(): void {}

/** One instanced mesh, and so one draw call, which is refilled on every frame. Layers are drawn in order. */
export function Layer({ shaders, uniforms, shape, fill }: LayerProps): ReactNode {
  const viewer = useViewer();
  const instances = useResource(() => new Instances(shape?.()));
  const material = useResource(() => new FieldMaterial(shaders, { ...viewer.uniforms, ...uniforms }));
  const mesh = useRef<Mesh>(null);
  useFrame(() => {
    instances.clear();
    fill(instances, viewer);
    // Three would still bind the shaders of an empty layer.
    if (mesh.current) mesh.current.visible = instances.instanceCount > 0;
  });
  const measure = (gl: WebGLRenderer): void => void gl.getCurrentViewport(viewer.uniforms.viewport.value);
  return <mesh ref={mesh} geometry={instances} material={material} raycast={ignoreRays} onBeforeRender={measure} />;
}
