import { Canvas, useFrame } from '@react-three/fiber';
import { useRef, useState } from 'react';
import { createDriver, createSession } from 'timecapsule-arcade/engine';
import { Flyers } from 'timecapsule-arcade/scene';

/** A game that plays itself. */
function useDemo() {
  const [session] = useState(() => createSession({ game: 'invaders', lives: 99, seed: 1 }));
  const [driver] = useState(() => createDriver('invaders'));
  const owed = useRef(0);
  // It takes 60 steps a second, whatever the display does.
  useFrame((_, seconds) => {
    owed.current += 60 * Math.min(seconds, 0.25);
    for (; owed.current >= 1; owed.current--) session.step(driver(session));
  });
  return session;
}

/** Swings the camera from side to side. */
function useOrbit(radius: number, height: number) {
  const [calm] = useState(() => matchMedia('(prefers-reduced-motion: reduce)'));
  useFrame(({ camera, clock }) => {
    const angle = calm.matches ? 0.3 : 0.6 * Math.sin(0.5 + clock.elapsedTime / 3);
    camera.position.set(radius * Math.sin(angle), height, radius * Math.cos(angle));
    camera.lookAt(0, 0, 0);
  });
}

function Scene() {
  useOrbit(5.8, 1);
  return <Flyers session={useDemo()} look="3d" scale={4} />;
}

export function Orbit() {
  return (
    <Canvas camera={{ fov: 45 }} style={{ height: 420 }} role="img" aria-label="Space Invaders, in three dimensions">
      <color attach="background" args={['#07080d']} />
      <Scene />
    </Canvas>
  );
}
