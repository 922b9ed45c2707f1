import { Html, Line, useCursor } from '@react-three/drei';
import { type ThreeElements, useThree } from '@react-three/fiber';
import { useEffect, useRef, useState } from 'react';
import { Shape, Vector2 } from 'three';
import { Screen } from './screen.tsx';

export interface Machine {
  readonly game: 'invaders' | 'asteroids';
  readonly title: string;
  readonly colour: string;
  /** Of its screen. */
  readonly width: number;
  /** Left or right of the door. */
  readonly side: -1 | 1;
}

/** A side panel: how far forward, and how high. */
// biome-ignore format: a row of points
const PROFILE = [[-55, 0], [16, 0], [16, 68], [38, 78], [38, 88], [8, 101], [3, 182], [14, 188], [16, 216], [-55, 216]];
const SIDE = new Shape(PROFILE.map(([z, y]) => new Vector2(z, y))).closePath();
const TRIM = SIDE.getPoints();

interface CabinetProps {
  readonly machine: Machine;
  readonly chosen: Machine | undefined;
  onChoose(machine: Machine): void;
}

export function Cabinet({ machine, chosen, onChoose }: CabinetProps) {
  const { game, title, colour, side } = machine;
  // On a phone the screen has room for thumbs, under the game or beside it.
  const width = useThree(({ size }) => {
    if (size.width < size.height) return 56;
    return size.height < 450 && size.width > 600 ? 160 : machine.width;
  });
  const body = width + 8;
  const active = chosen === machine;
  const [hovered, setHovered] = useState(false);
  useCursor(hovered && !chosen);

  // The keyboard comes back to where it went in.
  const marquee = useRef<HTMLButtonElement>(null);
  useEffect(() => (active ? () => marquee.current?.focus({ preventScroll: true }) : undefined), [active]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it is not HTML, and the marquee is its button
    <group
      position-x={side * (body / 2 + 15) - (width === machine.width ? 18 : 0)}
      rotation-y={side * -0.22}
      onClick={() => chosen || onChoose(machine)}
      onPointerOver={() => setHovered(true)}
      onPointerOut={() => setHovered(false)}
    >
      {[-body / 2, body / 2 + 3].map((x) => (
        <group key={x} position-x={x} rotation-y={-Math.PI / 2}>
          <mesh>
            <extrudeGeometry args={[SIDE, { depth: 3, bevelEnabled: false }]} />
            <meshLambertMaterial color="#39306b" />
          </mesh>
          <Line
            points={TRIM}
            position={[0.5, 0, 1.5]}
            color={colour}
            lineWidth={hovered && !chosen ? 1.6 : 1}
            worldUnits
            toneMapped={false}
          />
        </group>
      ))}
      <Box size={[body, 214, 44]} position={[0, 107, -32]} colour="#15122a" />

      <Box size={[body, 26, 24]} position={[0, 201, 0]} colour="#15122a" />
      <Html transform position={[0, 201, 12.5]} distanceFactor={100} pointerEvents={chosen ? 'none' : 'auto'}>
        <button
          ref={marquee}
          type="button"
          className="marquee"
          style={{ width: 4 * (body - 3), backgroundColor: colour }}
          aria-label={`Play ${title}`}
          tabIndex={chosen ? -1 : 0}
          onClick={() => onChoose(machine)}
        >
          {title}
        </button>
      </Html>

      <group position={[0, 141, -2]} rotation-x={-0.1}>
        <Box size={[body, 94, 2]} position-z={-2} colour="#221d40" />
        <Screen game={game} width={width} active={active} />
      </group>

      <group position={[0, 86, 17]} rotation-x={0.36}>
        <Box size={[body, 8, 40]} colour="#4a3f8a" />
        <Box size={[1.4, 9, 1.4]} position={[-body / 4, 8, 6]} colour="#ccc" />
        <mesh position={[-body / 4, 13, 6]}>
          <sphereGeometry args={[3]} />
          <meshStandardMaterial color="#ff3355" emissive="#801020" roughness={0.3} />
        </mesh>
        {[colour, '#4fd2ff', '#ff4d8e'].map((cap, index) => (
          <mesh key={cap} position={[5 + 8.5 * index, 4.6, 8 - 2 * index]}>
            <cylinderGeometry args={[2.7, 3, 2]} />
            <meshLambertMaterial color={cap} emissive={cap} emissiveIntensity={0.6} />
          </mesh>
        ))}
      </group>

      <Box size={[body, 80, 24]} position={[0, 40, 1]} colour="#2b2454" />
      <Box size={[body, 2.5, 1]} position={[0, 17, 13]} colour={colour} lit />
      <Box size={[body, 1, 1]} position={[0, 12.5, 13]} colour={colour} lit />
      <Box size={[28, 36, 2]} position={[0, 45, 13]} colour="#0e0c1c" />
      {[-6, 6].map((x) => (
        <Box key={x} size={[5, 7, 1]} position={[x, 53, 14]} colour="#ff4d5e" lit />
      ))}
      <pointLight position={[0, 120, 75]} color={colour} intensity={1100} decay={1.4} distance={320} />
    </group>
  );
}

type BoxProps = ThreeElements['mesh'] & { size: [number, number, number]; colour: string; lit?: boolean };

export function Box({ size, colour, lit, ...mesh }: BoxProps) {
  return (
    <mesh {...mesh}>
      <boxGeometry args={size} />
      {lit ? <meshBasicMaterial color={colour} toneMapped={false} /> : <meshLambertMaterial color={colour} />}
    </mesh>
  );
}
