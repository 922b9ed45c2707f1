import { useFrame } from '@react-three/fiber';
import { type ReactNode, useState } from 'react';
import { Lines } from '../lines.tsx';
import { useViewer } from '../viewer.ts';
import { Debris } from './debris.tsx';
import { Glows, Stars } from './glows.tsx';
import { Ground } from './ground.tsx';
import { Hulls } from './hulls.tsx';
import { Lamps } from './lighting.ts';
import { Rocks } from './rocks.tsx';
import { Voxels } from './voxels.tsx';

/** The `3d` look: solids over a ground and under stars, lit by shots and explosions. */
export function Solid(): ReactNode {
  const viewer = useViewer();
  const [lamps] = useState(() => new Lamps());
  // After the viewer has its picture, and before the layers.
  useFrame(() => lamps.follow(viewer), -0.5);
  return (
    <>
      <Stars />
      <Ground lamps={lamps} />
      <Voxels lamps={lamps} />
      <Rocks lamps={lamps} />
      <Hulls lamps={lamps} />
      <Debris lamps={lamps} />
      <Lines onSolids />
      <Glows lamps={lamps} />
    </>
  );
}
