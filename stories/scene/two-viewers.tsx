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
  const session = useDemo();
  useOrbit(7.5, 1);
  return (
    <>
      <Flyers session={session} scale={3.5} position-x={-2} rotation-y={0.25} inks={['#ff9be4', '#ff4fc3']} />
      <Flyers session={session} scale={3.5} position-x={2} rotation-y={-0.25} look="3d" />
    </>
  );
}

export function TwoViewers() {
  return (
    <Canvas camera={{ fov: 40 }} style={{ height: 420 }} role="img" aria-label="One game of Space Invaders, seen twice">
      <color attach="background" args={['#07080d']} />
      <Scene />
    </Canvas>
  );
}
