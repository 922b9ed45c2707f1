import { Canvas, flushSync as flushScene } from '@react-three/fiber';
import { Component } from 'react';
import { createRoot } from 'react-dom/client';
import { Arcade } from 'timecapsule-arcade';
import { createDriver, createSession } from 'timecapsule-arcade/engine';
import { Flyers } from 'timecapsule-arcade/scene';

/** From here, one unit at the origin is 256 pixels, so a pixel of Invaders is one of the canvas's. */
const CAMERA = { position: [0, 0, 2], fov: (360 / Math.PI) * Math.atan(0.25) };
const errors = [];
const clicks = [];
let three;
let change;

class Boundary extends Component {
  static getDerivedStateFromError({ message }) {
    errors.push(message);
    return { failed: true };
  }

  render() {
    return !this.state && this.props.children;
  }
}

/** It has its own state, so that a change is in the scene before the next line draws. */
class Contents extends Component {
  state = {};

  render() {
    change = (state) => flushScene(() => this.setState({ setup: state }));
    const { viewers = [], parent, wall, fog } = this.state.setup ?? {};
    return (
      <>
        <color attach="background" args={['black']} />
        {fog && <fog attach="fog" args={['black', ...fog]} />}
        {/* The host's own, which is lit and tone-mapped, in the top left corner. */}
        <ambientLight />
        <mesh position={[-0.9, 0.4, 0]}>
          <sphereGeometry args={[0.08]} />
          <meshStandardMaterial color="orange" />
        </mesh>
        {wall !== undefined && (
          <mesh position={[-1, 0, wall]}>
            <planeGeometry args={[2, 2]} />
            <meshBasicMaterial color="black" />
          </mesh>
        )}
        <group {...parent}>
          {viewers.map((props, index) => (
            <Flyers
              key={index}
              session={room.session}
              onError={({ message }) => errors.push(message)}
              onClick={({ point }) => clicks.push(point.toArray())}
              {...props}
            />
          ))}
        </group>
      </>
    );
  }
}

function mount(children, onCreated?) {
  const container = document.createElement('aside');
  document.body.prepend(container);
  createRoot(container).render(
    <Boundary>
      <Canvas
        style={{ width: 512, height: 256 }}
        frameloop="never"
        camera={CAMERA}
        gl={{ antialias: false }}
        onCreated={onCreated}
      >
        {children}
      </Canvas>
    </Boundary>,
  );
}

/** A host's own `<Canvas>`, which draws only when it is told to. */
export const room = {
  errors,
  clicks,
  session: null,
  get three() {
    return three.get();
  },
  /** With a game of Invaders whose cannon is up. */
  async open() {
    room.session = createSession({ game: 'invaders', seed: 0, lives: 9 });
    while (room.session.phase !== 'playing') room.session.step(0);
    three = await new Promise((created) => mount(<Contents />, created));
  },
  misuse: () => mount(<Arcade game="invaders" />),
  draw: () => room.three.advance(0),
  show(setup) {
    change(setup);
    room.draw();
  },
  /** Plays until an invader is hit, and draws the last of those frames. */
  hit() {
    const drive = createDriver('invaders');
    for (const { session } = room; session.hud.score === 0; session.step(drive(session))) {
      if (session.frame % 10 === 0) room.draw();
    }
    room.draw();
  },
};
