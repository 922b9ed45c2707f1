import { type Size, useFrame } from '@react-three/fiber';
import { useState } from 'react';
import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';

export const SCREEN_HEIGHT = 80;
const calm = matchMedia('(prefers-reduced-motion: reduce)');

/** CSS pixels to a centimetre, when the camera has moved in on a screen of this width. It leaves room for the footer. */
export function zoomFor(width: number, page: Size): number {
  return Math.min((page.width - 16) / width, Math.max(page.height - 104, 200) / SCREEN_HEIGHT);
}

/** Glides to face the screen with this name, or with none, back to the door. */
export function Camera({ facing }: { readonly facing: string | undefined }) {
  const [{ from, to, gaze }] = useState(() => ({
    from: new Vector3(),
    to: new Vector3(),
    gaze: new Vector3(0, 135, 0),
  }));

  useFrame(({ camera, scene, size }, seconds) => {
    const distanceAt = (zoom: number) =>
      size.height / zoom / 2 / Math.tan(MathUtils.degToRad((camera as PerspectiveCamera).fov / 2));
    const screen = facing && scene.getObjectByName(facing);
    if (screen) {
      screen.getWorldPosition(to);
      screen.localToWorld(from.set(0, 0, distanceAt(zoomFor(screen.userData.width, size))));
    } else {
      to.set(0, 135, 0);
      const across = size.width < size.height ? 215 : 360;
      from.set(0, 175, distanceAt(Math.min(size.width / across, size.height / 345)));
    }
    // It comes to a dead stop, or the HTML would never be sharp.
    const share = calm.matches || camera.position.distanceTo(from) < 0.1 ? 1 : 1 - Math.exp(-5 * seconds);
    camera.position.lerp(from, share);
    camera.lookAt(gaze.lerp(to, share));
    // Before <Html> looks at it.
  }, -1);
  return null;
}
