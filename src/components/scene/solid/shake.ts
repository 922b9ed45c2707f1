import { useFrame, useThree } from '@react-three/fiber';
import { useLayoutEffect, useRef } from 'react';
import type { Stage } from '../../../render/renderer.ts';
import { STALE } from './space.ts';

/** Jolts the picture when something blows up: the bigger the thing, the harder, but never enough to spoil an aim. */
export function useShake(stage: Stage): void {
  const gl = useThree((state) => state.gl);
  const force = useRef(0);

  useFrame(() => {
    const { picture, game, width, height, time, elapsed, calm } = stage;
    force.current *= 0.8 ** elapsed;
    for (let index = 0; index < picture.bursts.count && elapsed <= STALE; index++) {
      force.current = Math.max(force.current, Math.min(picture.bursts.at(index).shape.width / game.field.width, 0.1));
    }
    const reach = calm ? 0 : 0.05 * height * force.current;
    gl.setViewport(Math.round(reach * Math.sin(2.3 * time)), Math.round(reach * Math.cos(1.7 * time)), width, height);
  });

  useLayoutEffect(() => () => gl.setViewport(0, 0, stage.width, stage.height), [gl, stage]);
}
