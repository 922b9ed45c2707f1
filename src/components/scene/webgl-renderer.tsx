import { createRoot } from '@react-three/fiber';
import { WebGLRenderer } from 'three';
import type { Renderer, Stage } from '../../browser/renderer.ts';
import { Classic } from './classic.tsx';

/** Draws the picture with Three.js. It uses `createRoot`, since `<Canvas>` would bring in all of three. */
export function createRenderer(canvas: HTMLCanvasElement, stage: Stage): Renderer {
  // Asked for here, since three would write its failure to the console.
  const context = canvas.getContext('webgl2', { antialias: false, depth: false });
  if (!context) throw new Error('This browser has no WebGL 2.');

  const gl = new WebGLRenderer({ canvas, context });
  gl.sortObjects = false;
  const root = createRoot(canvas);
  root.configure({
    gl: () => gl,
    flat: true,
    frameloop: 'never',
    dpr: 1,
    size: { width: 1, height: 1, top: 0, left: 0 },
  });
  // Configuring gave the canvas a size in CSS pixels, which is the stylesheet's to give.
  canvas.removeAttribute('style');
  const store = root.render(<Classic stage={stage} />);

  return {
    draw() {
      const { width, height } = stage;
      if (canvas.width !== width || canvas.height !== height) gl.setSize(width, height, false);
      // This root's own `advance`. The exported one would draw every root on the page, the host's too.
      store.getState().advance(0, false);
    },
    dispose: () => root.unmount(),
  };
}
