import { createRoot, flushSync } from '@react-three/fiber';
import { WebGLRenderer } from 'three';
import type { Renderer, Stage } from '../../browser/renderer.ts';
import type { Look } from '../../machines/preferences.ts';
import { Classic } from './classic.tsx';
import { LOOKS } from './looks.ts';

/** A browser allows about 16, and then takes the oldest away, which may be the host's own. */
const MOST_CONTEXTS = 8;
let contexts = 0;

/** Draws the picture with Three.js. It uses `createRoot`, since `<Canvas>` would bring in all of three. */
export function createRenderer(canvas: HTMLCanvasElement, stage: Stage, redraw: () => void): Renderer {
  // Asked for here, since three would write its failure to the console.
  const context = contexts < MOST_CONTEXTS && canvas.getContext('webgl2', { antialias: false, depth: false });
  if (!context) throw new Error('There is no WebGL 2 context to be had.');

  const gl = new WebGLRenderer({ canvas, context });
  gl.sortObjects = false;
  // Three would log it and go on, drawing nothing.
  gl.debug.onShaderError = () => {
    throw new Error('A shader did not compile.');
  };
  // Unmounting calls this. Three's own warns if the context is lost already.
  gl.forceContextLoss = () => context.getExtension('WEBGL_lose_context')?.loseContext();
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
  contexts++;

  let wanted: Look | undefined = 'classic';
  const wear = async (look: Look): Promise<void> => {
    wanted = look;
    // If a look fails to load, the game is as playable in the classic one.
    const Scene = (await LOOKS[look]?.().catch(() => undefined))?.Scene ?? Classic;
    if (wanted !== look) return;
    flushSync(() => root.render(<Scene stage={stage} />));
    redraw();
  };

  return {
    draw() {
      const { width, height, look } = stage;
      if (look !== wanted) void wear(look);
      if (canvas.width !== width || canvas.height !== height) gl.setSize(width, height, false);
      // This root's own `advance`. The exported one would draw every root on the page, the host's too.
      store.getState().advance(0, false);
    },
    dispose() {
      wanted = undefined;
      contexts--;
      root.unmount();
    },
  };
}
