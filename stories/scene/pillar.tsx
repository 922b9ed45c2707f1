import { Canvas, useFrame } from '@react-three/fiber';
import { useRef, useState } from 'react';
import { createDriver, createSession } from 'timecapsule-arcade/engine';
import { Flyers } from 'timecapsule-arcade/scene';

/** A game that plays itself. */
function useDemo() {
  const [session] = useState(() => createSession({ game: 'asteroids', lives: 99, seed: 1 }));
  const [driver] = useState(() => createDriver('asteroids'));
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

const MIST = '#1b2440';

function Scene() {
  useOrbit(7.5, 0.4);
  return (
    <>
      <Flyers session={useDemo()} scale={4} />
      {[2, -3, -7].flatMap((z) =>
        (z > 0 ? [0] : [-4, 4]).map((x) => (
          <mesh key={`${x} ${z}`} position={[x, 3.8, z]}>
            <cylinderGeometry args={[0.3, 0.36, 12, 12]} />
            <meshLambertMaterial color="#d98a5b" flatShading />
          </mesh>
        )),
      )}
      <mesh position-y={-2.2} rotation-x={-Math.PI / 2}>
        <planeGeometry args={[60, 60]} />
        <meshLambertMaterial color="#5a6aa8" />
      </mesh>
    </>
  );
}

export function Pillar() {
  return (
    <Canvas camera={{ fov: 45 }} style={{ height: 420 }} role="img" aria-label="Asteroids, behind a pillar in fog">
      <color attach="background" args={[MIST]} />
      <fog attach="fog" args={[MIST, 5, 18]} />
      <ambientLight intensity={0.5} />
      <directionalLight position={[-3, 2, 4]} intensity={2} />
      <Scene />
    </Canvas>
  );
}
