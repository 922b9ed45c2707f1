import { Html } from '@react-three/drei';
import { CanvasTexture, MathUtils, RepeatWrapping, SRGBColorSpace } from 'three';
import { Box } from './cabinet.tsx';

const random = (): number => MathUtils.seededRandom();

/** A square tile, 256 pixels wide. */
function tile(across: number, down: number, paint: (pen: CanvasRenderingContext2D) => void): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 256 });
  paint(canvas.getContext('2d') as CanvasRenderingContext2D);
  const texture = new CanvasTexture(canvas);
  texture.repeat.set(across, down);
  return Object.assign(texture, {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    colorSpace: SRGBColorSpace,
    anisotropy: 4,
  });
}

const BRICKS = tile(16, 8, (pen) => {
  pen.fillStyle = '#241c38';
  pen.fillRect(0, 0, 256, 256);
  for (let row = 0; row < 8; row++) {
    for (let x = (row % 2) * 32; x < 256; x += 64) {
      pen.fillStyle = `hsl(258 22% ${30 + 10 * random()}%)`;
      for (const wrap of [0, -256]) pen.fillRect(x + wrap + 1, 32 * row + 1, 61, 29);
    }
  }
});

const CARPET = tile(12, 6, (pen) => {
  pen.fillStyle = '#191338';
  pen.fillRect(0, 0, 256, 256);
  pen.lineWidth = 3;
  const shapes = ['M-13 9L0-13L13 9Z', 'M-18 5l9-10l9 10l9-10l9 10', 'M-10 0a10 10 0 1 0 0-.1'];
  for (let n = 0; n < 16; n++) {
    pen.resetTransform();
    pen.translate(64 * (n % 4) + 20 + 24 * random(), 64 * (n >> 2) + 20 + 24 * random());
    pen.rotate(7 * random());
    pen.strokeStyle = `hsl(${[190, 325, 50, 265, 190][n % 5]} 90% 60%)`;
    pen.stroke(new Path2D(shapes[n % 3]));
  }
});

export function Room() {
  return (
    <>
      <color attach="background" args={['#08060f']} />
      <ambientLight color="#9c8cff" intensity={1.3} />
      <mesh position={[0, 400, -75]}>
        <planeGeometry args={[1600, 800]} />
        <meshLambertMaterial map={BRICKS} />
      </mesh>
      <mesh position-z={325} rotation-x={-Math.PI / 2}>
        <planeGeometry args={[1600, 800]} />
        <meshLambertMaterial map={CARPET} emissiveMap={CARPET} emissive="#555" />
      </mesh>
      <Box size={[1600, 12, 3]} position={[0, 6, -74]} colour="#15122a" />

      <Html transform position={[0, 262, -70]} distanceFactor={200} pointerEvents="none">
        <h1>Arcade</h1>
      </Html>
      <pointLight position={[0, 265, -25]} color="#ff3d9e" intensity={1400} decay={1.3} />
      {[-215, 215].map((x) => (
        <group key={x} position={[x, 140, -70]}>
          <Box size={[2.5, 170, 2.5]} colour="#bdf1ff" lit />
          <pointLight position-z={45} color="#2fa8ff" intensity={900} decay={1.3} />
        </group>
      ))}
    </>
  );
}
