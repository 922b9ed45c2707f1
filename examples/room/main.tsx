import { Canvas, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Cabinet, type Machine } from './cabinet.tsx';
import { Camera } from './camera.tsx';
import { Room } from './room.tsx';

const MACHINES: readonly Machine[] = [
  { game: 'invaders', title: 'Space Invaders', colour: '#3dfc9a', width: 70, side: -1 },
  { game: 'asteroids', title: 'Asteroids', colour: '#ffa63d', width: 106, side: 1 },
];

/** An <Html> that mounts before the canvas has its events mounts twice, and can be left empty. */
function WhenConnected({ children }: { readonly children: ReactNode }) {
  return useThree(({ events }) => events.connected) ? children : null;
}

function App() {
  const [chosen, choose] = useState<Machine>();

  useEffect(() => {
    // A game takes Escape while it has something to pause or close.
    const leave = ({ key, defaultPrevented }: KeyboardEvent) => {
      if (key === 'Escape' && !defaultPrevented) choose(undefined);
    };
    addEventListener('keydown', leave);
    return () => removeEventListener('keydown', leave);
  }, []);

  return (
    <>
      {/* An event's offset is from whatever HTML it hit. Lengths are in centimetres. */}
      <Canvas eventPrefix="client" camera={{ fov: 40, near: 10, far: 3000, position: [0, 190, 620] }}>
        <WhenConnected>
          <Room />
          {MACHINES.map((machine) => (
            <Cabinet key={machine.game} machine={machine} chosen={chosen} onChoose={choose} />
          ))}
        </WhenConnected>
        <Camera facing={chosen?.game} />
      </Canvas>
      <footer>
        {chosen ? (
          <button type="button" onClick={() => choose(undefined)}>
            Back to the room
          </button>
        ) : (
          <p>Pick a cabinet</p>
        )}
      </footer>
    </>
  );
}

createRoot(document.getElementById('app') as HTMLElement).render(<App />);
