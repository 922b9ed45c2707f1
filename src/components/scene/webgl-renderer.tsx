import { createRoot, flushSync } from '@react-three/fiber';
import type { ComponentType } from 'react';
import { ColorManagement, WebGLRenderer } from 'three';
import type { Look } from '../../cabinet/settings.ts';
import { listen } from '../../input/listen.ts';
import { cssColour, type Renderer, type Stage, type WebglListeners } from '../../render/renderer.ts';
import { compile } from './compile.ts';
import { FlatCamera, type RigProps } from './flat-camera.tsx';
import { Flyers } from './flyers.tsx';
import { fetchSolid } from './looks.ts';

/** What each look puts beside the flyers: a camera, and for `crt` a pass. */
const RIGS: Readonly<Record<Look, () => Promise<ComponentType<RigProps>>>> = {
  classic: async () => FlatCamera,
  crt: async () => (await import('./crt/crt.tsx')).Tube,
  '3d': async () => (await Promise.all([import('./solid/moving-camera.tsx'), fetchSolid()]))[0].MovingCamera,
};

/** A browser allows about 16, and then takes the oldest away, which may be the host's own. */
const MOST_CONTEXTS = 8;
let contexts = 0;

/** TypeScript's DOM types leave this extension out. */
interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

/** Draws the picture with Three.js. It uses `createRoot`, since `<Canvas>` would bring in all of three. */
export function createRenderer(stage: Stage, listeners: WebglListeners): Renderer {
  const { onReady, onLook, onOutgrown, onLost, onRestored } = listeners;
  // Only solids need a depth buffer and smoothing, and both cost every frame.
  const deep = stage.look === '3d';
  const size = { width: stage.width, height: stage.height };
  const canvas = Object.assign(document.createElement('canvas'), size);
  // Asked for here, since three would write its failure to the console.
  const context = contexts < MOST_CONTEXTS && canvas.getContext('webgl2', { antialias: deep, depth: deep });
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
  const root = createRoot(canvas);
  root.configure({
    gl: () => gl,
    flat: true,
    // Configuring sets three's global switch, which the host's scene obeys.
    legacy: !ColorManagement.enabled,
    frameloop: 'never',
    dpr: 1,
    size: { ...size, top: 0, left: 0 },
  });
  // Configuring gave the canvas a size in CSS pixels, which is the stylesheet's to give.
  canvas.removeAttribute('style');
  const store = root.render(null);
  contexts++;
  // Only the camera ever moves.
  store.getState().scene.matrixWorldAutoUpdate = false;

  let wanted: Look | undefined;
  let worn: { readonly look: Look; readonly Rig: ComponentType<RigProps> };
  let shown: Pick<Stage, 'session' | 'palette' | 'images'>;
  let ready = false;
  let failure: unknown;
  /** It is at once, since the next line draws. */
  const render = (): void => {
    const { session, palette, images } = stage;
    const look = worn.look === '3d' ? worn.look : 'classic';
    shown = { session, palette, images };
    flushSync(() =>
      root.render(
        <>
          <Flyers session={session} look={look} inks={palette.inks.map(cssColour)} images={images} />
          <worn.Rig stage={stage} />
        </>,
      ),
    );
  };
  const wear = async (look: Look): Promise<void> => {
    wanted = look;
    const Rig = await RIGS[look]().catch(() => undefined);
    if (wanted !== look) return;
    if (Rig && look === '3d' && !deep) return onOutgrown();
    // If a look fails to load, the game is as playable in the classic one.
    worn = Rig ? { look, Rig } : { look: 'classic', Rig: FlatCamera };
    onLook(Rig ? undefined : look);
    ready = false;
    render();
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
      if (stage.session !== shown.session || stage.palette !== shown.palette || stage.images !== shown.images) render();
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
