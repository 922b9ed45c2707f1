import { useFrame, useStore } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect } from 'react';
import { FlatCamera, type RigProps } from '../flat-camera.tsx';
import { useResource } from '../layer.tsx';
import { Phosphor } from './phosphor.ts';

/** A pass that shows the scene on a picture tube: glow, persistence, scanlines and a gentle curve. */
export function Tube({ stage }: RigProps): ReactNode {
  const phosphor = useResource(() => new Phosphor());
  const store = useStore();
  useLayoutEffect(() => phosphor.compile(store.getState()), [phosphor, store]);
  // A priority takes the rendering over from react-three-fiber.
  useFrame((state) => phosphor.render(state, stage), 1);
  return <FlatCamera stage={stage} />;
}
