import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useState } from 'react';
import type { OrthographicCamera, PerspectiveCamera } from 'three';

/** Makes a camera the scene's own. It is `manual`, so react-three-fiber leaves its projection alone. */
export function useCamera<C extends OrthographicCamera | PerspectiveCamera>(create: () => C): C {
  const [camera] = useState(() => Object.assign(create(), { manual: true }));
  const set = useThree((state) => state.set);
  useLayoutEffect(() => set({ camera }), [set, camera]);
  return camera;
}
