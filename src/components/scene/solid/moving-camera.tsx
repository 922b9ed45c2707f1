import { useFrame } from '@react-three/fiber';
import { useRef } from 'react';
import { PerspectiveCamera } from 'three';
import type { RigProps } from '../flat-camera.tsx';
import { useCamera } from '../use-camera.ts';

/** In frames. It ends sooner if the player comes sooner. */
const SWEEP = 100;
const NEAR = 0.2;
const FAR = 8;

/**
 * The camera of the `3d` look. It looks through the field as through a window, so wherever its eye is, whatever lies on the
 * field is exactly where `classic` has it. It turns away from that only to sweep in before a game, and to lean in the demo.
 */
export function MovingCamera({ stage }: RigProps): null {
  const camera = useCamera(() => new PerspectiveCamera());
  const jolt = useRef(0);

  useFrame(() => {
    const { session, picture, attract, calm, time, elapsed } = stage;
    const { width, height, wraps } = session.game.field;
    jolt.current *= 0.82 ** elapsed;
    for (let index = 0; index < picture.bursts.count && elapsed < 20 && !calm; index++) {
      jolt.current = Math.max(jolt.current, Math.min(picture.bursts.at(index).shape.width / width, 0.1));
    }
    // It is mostly the eye that sweeps. A rack that slid across the screen would be a field of flashing stripes.
    const sweep = calm || session.phase !== 'respawning' ? 0 : Math.max(1 - session.frame / SWEEP, 0) ** 3;
    // A blast jolts only the eye, which shakes the depth and spoils no aim. Over a ground, it looks down from above.
    const x = 0.8 * sweep + 0.25 * jolt.current * Math.sin(2.3 * time);
    const y = (wraps ? 0 : 0.42) + 0.4 * sweep + 0.25 * jolt.current * Math.cos(1.7 * time);
    const z = wraps ? 1.9 : 1.25;
    const [side, scale] = [width / height / 2, NEAR / z];
    camera.projectionMatrix.makePerspective(
      (-side - x) * scale,
      (side - x) * scale,
      (0.5 - y) * scale,
      (-0.5 - y) * scale,
      NEAR,
      FAR,
    );

    // The camera itself has flown in before much of the rack has come.
    const away = sweep ** 4;
    const lean = attract && !calm ? 1 : 0;
    const turn = 0.4 * away + 0.2 * lean * Math.sin(session.frame / 130 - 0.4);
    camera.rotation.set(0.05 * lean * (1 + Math.cos(session.frame / 110)), turn, 0, 'YXZ');
    camera.position
      .set(x, y, z)
      .multiplyScalar(1 + 0.5 * away + 0.04 * lean)
      .applyQuaternion(camera.quaternion);
  });
  return null;
}
