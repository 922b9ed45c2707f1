import { useFrame, useStore } from '@react-three/fiber';
import { type ReactNode, useLayoutEffect } from 'react';
import { Classic } from '../classic.tsx';
import { type LookProps, useResource } from '../layer.tsx';
import { Phosphor } from './phosphor.ts';

/** The classic picture on a picture tube: glow, persistence, scanlines and a gentle curve. */
export function Scene({ stage }: LookProps): ReactNode {
  const phosphor = useResource(() => new Phosphor());
  const store = useStore();
  useLayoutEffect(() => phosphor.compile(store.getState()), [phosphor, store]);
  // A priority takes the rendering over from react-three-fiber.
  useFrame((state) => phosphor.render(state, stage), 1);
  return <Classic stage={stage} />;
}
