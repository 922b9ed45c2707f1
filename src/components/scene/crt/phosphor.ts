import type { RootState } from '@react-three/fiber';
import { WebGLRenderTarget } from 'three';
import type { Stage } from '../../../render/renderer.ts';
import { Pass } from './pass.ts';
import { BLUR, GLASS, PERSIST } from './shaders.ts';

/** Trails and glow are soft, so they are worked at these heights however large the canvas is. */
const TRAIL_LINES = 384;
const GLOW_LINES = 160;

/** Lines are thin: scanlines would break them up, and they give the glow less to work with. */
const RASTER = { decay: 0.62, scanlines: 0.42, glow: 2.8 };
const VECTOR = { decay: 0.8, scanlines: 0.1, glow: 4.8 };

function createTarget(): WebGLRenderTarget {
  return new WebGLRenderTarget(1, 1, { depthBuffer: false });
}

/** Draws the scene off screen, and shows it through a picture tube. */
export class Phosphor {
  readonly #sharp = createTarget();
  #trail = createTarget();
  #lastTrail = createTarget();
  readonly #halfGlow = createTarget();
  readonly #glow = createTarget();
  readonly #persist = new Pass(PERSIST, ['sharp', 'last', 'decay']);
  readonly #blurAcross = new Pass(BLUR, ['source', 'stride']);
  readonly #blurDown = new Pass(BLUR, ['source', 'stride']);
  readonly #glass = new Pass(GLASS, ['sharp', 'trail', 'glow', 'tube', 'inks', 'aspect']);
  readonly #passes = [this.#persist, this.#blurAcross, this.#blurDown, this.#glass];

  /** The passes are not in the scene, and three compiles a shader anew for drawing off screen. */
  compile({ gl, scene, camera }: RootState): void {
    gl.setRenderTarget(this.#sharp);
    gl.compile(scene, camera);
    this.#persist.compile(gl, camera);
    this.#blurAcross.compile(gl, camera);
    gl.setRenderTarget(null);
    this.#glass.compile(gl, camera);
  }

  render({ gl, scene, camera }: RootState, stage: Stage): void {
    const { decay, scanlines, glow } = stage.session.game.sprites ? RASTER : VECTOR;
    this.#fit(stage);
    [this.#trail, this.#lastTrail] = [this.#lastTrail, this.#trail];
    gl.setRenderTarget(this.#sharp);
    gl.render(scene, camera);

    // Each pass writes every pixel of its target.
    gl.autoClear = false;
    const persist = this.#persist.uniforms;
    persist.sharp.value = this.#sharp.texture;
    persist.last.value = this.#lastTrail.texture;
    // A still picture is drawn again for a new theme, and must keep nothing of the old one's colours.
    persist.decay.value = stage.elapsed && decay ** stage.elapsed;
    this.#persist.run(gl, camera, this.#trail);

    this.#blurAcross.uniforms.source.value = this.#trail.texture;
    this.#blurAcross.run(gl, camera, this.#halfGlow);
    this.#blurDown.uniforms.source.value = this.#halfGlow.texture;
    this.#blurDown.run(gl, camera, this.#glow);

    const glass = this.#glass.uniforms;
    glass.sharp.value = this.#sharp.texture;
    glass.trail.value = this.#trail.texture;
    glass.glow.value = this.#glow.texture;
    glass.inks.value = stage.palette.inks.flat();
    glass.aspect.value = stage.width / stage.height;
    const pitch = Math.max(2, Math.round(stage.height / 256));
    // On a canvas that is stretched to its box, fine scanlines would beat against the display's rows.
    const beats = pitch < 4 && stage.stretched;
    glass.tube.value = [beats ? 0 : pitch, scanlines, glow];
    this.#glass.run(gl, camera, null);
    gl.autoClear = true;
  }

  dispose(): void {
    const targets = [this.#sharp, this.#trail, this.#lastTrail, this.#halfGlow, this.#glow];
    for (const resource of [...targets, ...this.#passes]) resource.dispose();
  }

  #fit({ width, height }: Stage): void {
    if (this.#sharp.width === width && this.#sharp.height === height) return;
    const across = (lines: number): number => Math.ceil((lines * width) / height);
    const lines = Math.min(height, TRAIL_LINES);
    this.#sharp.setSize(width, height);
    this.#trail.setSize(across(lines), lines);
    this.#lastTrail.setSize(across(lines), lines);
    this.#halfGlow.setSize(across(GLOW_LINES), GLOW_LINES);
    this.#glow.setSize(across(GLOW_LINES), GLOW_LINES);
    this.#blurAcross.uniforms.stride.value = [1 / across(GLOW_LINES), 0];
    this.#blurDown.uniforms.stride.value = [0, 1 / GLOW_LINES];
  }
}
