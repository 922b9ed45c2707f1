import { Canvas } from '@react-three/fiber';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Color } from 'three';
import { Page } from './page.js';

hydrateRoot(document.querySelector('main'), <Page look={location.hash.slice(1)} />);

// The host has a scene of its own.
createRoot(document.querySelector('aside')).render(
  <Canvas frameloop="demand">
    <mesh>
      <boxGeometry />
      <meshBasicMaterial color={new Color('red')} />
    </mesh>
  </Canvas>,
);
