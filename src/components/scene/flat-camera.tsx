import { useLayoutEffect } from 'react';
import { OrthographicCamera } from 'three';
import type { Stage } from '../../render/renderer.ts';
import { useCamera } from './use-camera.ts';

export interface RigProps {
  readonly stage: Stage;
}

/** Looks square on at the field, which then fills the canvas exactly. */
export function FlatCamera({ stage }: RigProps): null {
  const camera = useCamera(() => new OrthographicCamera(0, 0, 0.5, -0.5, -1, 1));
  const { width, height } = stage.session.game.field;
  useLayoutEffect(() => {
    camera.right = width / height / 2;
    camera.left = -camera.right;
    camera.updateProjectionMatrix();
  }, [camera, width, height]);
  return null;
}
