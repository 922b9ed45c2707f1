import { createRoot, extend, flushSync } from '@react-three/fiber';
import { ColorManagement, Mesh, WebGLRenderer } from 'three';
import type { Look } from '../../cabinet/settings.ts';
import { listen } from '../../input/listen.ts';
import type { Renderer, Stage, WebglListeners } from '../../render/renderer.ts';
import { Classic } from './classic.tsx';
import { compile } from './compile.ts';
import { LOOKS } from './looks.ts';

/** A browser allows about 16, and then takes the oldest away, which may be the host's own. */
const MOST_CONTEXTS = 8;
let contexts = 0;

/** TypeScript's DOM types leave this extension out. */
interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

/** Draws the picture with Three.js. It uses `createRoot`, since `<Canvas>` would bring in all of three. */
export function createRenderer(stage: Stage, { onReady, onLook, onLost, onRestored }: WebglListeners): Renderer {
  const size = { width: stage.width, height: stage.height };
  const canvas = Object.assign(document.createElement('canvas'), size);
  // Asked for here, since three would write its failure to the console.
  const context = contexts < MOST_CONTEXTS && canvas.getContext('webgl2', { antialias: false, depth: false });
  if (!context) throw new Error('There is no WebGL 2 context to be had.');

  // Metal takes a `flat` varying from a triangle's first vertex, and is slow to fake the last. Ours are the same at each.
  const provoking: ProvokingVertex | null = context.getExtension('WEBGL_provoking_vertex');
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);

  const gl = new WebGLRenderer({ canvas, context });
  const stopListening = listen(canvas, {
    webglcontextlost: onLost,
    webglcontextrestored() {
      // A new renderer takes over. Freeing this one's objects in a context that has forgotten them would log warnings.
      gl.forceContextLoss();
      onRestored();
    },
  });
  gl.sortObjects = false;
  // Three would log it and go on, drawing nothing.
  gl.debug.onShaderError = () => {
    throw new Error('A shader did not compile.');
  };
  // Unmounting calls this. Three's own warns if the context is lost already.
  gl.forceContextLoss = () => context.getExtension('WEBGL_lose_context')?.loseContext();
  extend({ Mesh });
  const root = createRoot(canvas);
  root.configure({
    gl: () => gl,
    flat: true,
    // Configuring sets three's global switch, which the host's scene obeys and our shaders do not read.
    legacy: !ColorManagement.enabled,
    frameloop: 'never',
    dpr: 1,
    size: { ...size, top: 0, left: 0 },
  });
  // Configuring gave the canvas a size in CSS pixels, which is the stylesheet's to give.
  canvas.removeAttribute('style');
  const store = root.render(null);
  contexts++;
  // The shaders place everything themselves.
  const { scene, camera } = store.getState();
  scene.matrixWorldAutoUpdate = camera.matrixWorldAutoUpdate = false;

  let wanted: Look | undefined;
  let ready = false;
  let failure: unknown;
  const wear = async (look: Look): Promise<void> => {
    wanted = look;
    // If a look fails to load, the game is as playable in the classic one.
    const Scene = (await LOOKS[look]?.().catch(() => undefined))?.Scene ?? Classic;
    if (wanted !== look) return;
    onLook(look !== 'classic' && Scene === Classic ? look : undefined);
    ready = false;
    flushSync(() => root.render(<Scene stage={stage} />));
    failure = await compile(store.getState()).catch((error: unknown) => error);
    ready = wanted === look;
    if (ready) onReady();
  };
  // It is here already, so it stands in while another look loads.
  void wear('classic');

  return {
    canvas,
    draw() {
      // A lost context compiles nothing, and says so only a moment later. That is no fault of a shader.
      if (!ready || context.isContextLost()) return false;
      if (failure) throw failure;
      const { width, height, look, damage } = stage;
      if (look !== wanted) void wear(look);
      if (damage.whole && (canvas.width !== width || canvas.height !== height)) gl.setSize(width, height, false);
      // The other looks move by themselves.
      const moved = damage.whole || damage.patches.length > 0 || look !== 'classic';
      // This root's own `advance`. The exported one would draw every root on the page, the host's too.
      if (moved) store.getState().advance(0, false);
      return true;
    },
    dispose() {
      stopListening();
      wanted = undefined;
      contexts--;
      root.unmount();
    },
  };
}
