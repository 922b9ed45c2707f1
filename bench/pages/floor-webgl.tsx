import { createRoot, extend, useFrame } from '@react-three/fiber';
import { type ReactNode, useRef } from 'react';
import { InstancedMesh, Matrix4, MeshBasicMaterial, OrthographicCamera, PlaneGeometry } from 'three';
import { addCanvas, everyFrame, QUAD_SIZE, QUADS, quadX, quadY } from './floor.ts';

const Instances = extend(InstancedMesh);
const geometry = new PlaneGeometry(QUAD_SIZE, QUAD_SIZE);
const material = new MeshBasicMaterial();
const matrix = new Matrix4();
let frame = 0;

function Quads(): ReactNode {
  const mesh = useRef<InstancedMesh>(null);
  useFrame(() => {
    if (!mesh.current) return;
    for (let index = 0; index < QUADS; index++) {
      mesh.current.setMatrixAt(index, matrix.setPosition(quadX(index, frame), 1 - quadY(index), 0));
    }
    mesh.current.instanceMatrix.needsUpdate = true;
  });
  return <Instances ref={mesh} args={[geometry, material, QUADS]} frustumCulled={false} />;
}

const canvas = addCanvas();
const root = await createRoot(canvas).configure({
  // As the Arcade has it, so that the floor pays for nothing that the game does not.
  gl: { antialias: false, depth: false },
  camera: Object.assign(new OrthographicCamera(0, 1, 1, 0, -1, 1), { manual: true }),
  flat: true,
  frameloop: 'never',
  dpr: devicePixelRatio,
  size: { width: canvas.width / devicePixelRatio, height: canvas.height / devicePixelRatio, top: 0, left: 0 },
});
const store = root.render(<Quads />);

everyFrame((count) => {
  frame = count;
  store.getState().advance(count / 60, false);
});
