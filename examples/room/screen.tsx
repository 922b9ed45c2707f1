import { Html } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import type { Group } from 'three';
import { Arcade, useArcade } from 'timecapsule-arcade';
import { Flyers } from 'timecapsule-arcade/scene';
import { SCREEN_HEIGHT, zoomFor } from './camera.tsx';

interface ScreenProps {
  readonly game: 'invaders' | 'asteroids';
  readonly width: number;
  /** Whether the visitor has stepped up to it. */
  readonly active: boolean;
}

/** The picture is in the scene. The HUD, menus and touch controls are HTML, laid over it. */
export function Screen({ game, width, active }: ScreenProps) {
  const { ref, session, quit } = useArcade();
  const glass = useRef<HTMLDivElement>(null);
  const picture = useRef<Group>(null);
  // Close up, the HTML is at its natural size, so that its text can be read and its buttons fit a thumb.
  const zoom = useThree(({ size }) => zoomFor(width, size));
  const box = { width: Math.round(width * zoom), height: Math.round(SCREEN_HEIGHT * zoom) };

  useEffect(() => {
    if (!active) return;
    const arcade = glass.current?.firstElementChild as HTMLElement | undefined;
    glass.current?.removeAttribute('inert');
    arcade?.focus({ preventScroll: true });
    return () => {
      quit();
      glass.current?.setAttribute('inert', '');
    };
  }, [active, quit]);

  // The field moves up and shrinks to make room for touch controls or a replay's bar.
  useFrame(() => {
    const field = glass.current?.querySelector<HTMLElement>('[data-part="field"]');
    if (!field?.offsetHeight || !picture.current) return;
    picture.current.scale.setScalar(field.offsetHeight / zoom);
    picture.current.position.y = ((box.height - field.offsetHeight) / 2 - field.offsetTop) / zoom;
  });

  return (
    <group name={game} userData={{ width }}>
      <mesh position-z={-0.5}>
        <planeGeometry args={[width, SCREEN_HEIGHT]} />
        <meshBasicMaterial color="#07080d" toneMapped={false} />
      </mesh>
      <Flyers ref={picture} session={session} />
      {/* At a distanceFactor of 400, a CSS pixel is one unit. */}
      <Html transform distanceFactor={400 / zoom} pointerEvents={active ? 'auto' : 'none'}>
        {/* <Html> renders later than the effect above, which could not focus through an `inert={!active}`. */}
        <div ref={glass} className="glass" inert>
          <Arcade ref={ref} game={game} renderer="none" eager style={box} />
        </div>
      </Html>
    </group>
  );
}
