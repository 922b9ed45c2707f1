import { Canvas } from '@react-three/fiber';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { Color } from 'three';
import { createSession } from 'timecapsule-arcade/engine';
import { Flyers } from 'timecapsule-arcade/scene';
import { Page } from './page.js';

hydrateRoot(document.querySelector('main'), <Page look={location.hash.slice(1)} />);

const session = createSession({ game: 'invaders', seed: 0 });
while (session.phase !== 'playing') session.step(0);

// The host has a scene of its own, with the game in it twice.
createRoot(document.querySelector('aside')).render(
  <Canvas frameloop="demand" style={{ width: 400, height: 200, background: 'black' }}>
    <mesh>
      <boxGeometry />
      <meshBasicMaterial color={new Color('red')} />
    </mesh>
    <Flyers session={session} look="classic" scale={7} position-x={-4} />
    <Flyers session={session} look="3d" scale={7} position-x={4} />
  </Canvas>,
);
