import { type Camera, type IUniform, Mesh, NoBlending, type WebGLRenderer, type WebGLRenderTarget } from 'three';
import type { Stage } from '../../../render/renderer.ts';
import { FieldMaterial } from '../field-material.ts';
import { Instances } from '../instances.ts';

const VERTEX = `
out vec2 uv;

void main() {
  uv = vec2(position.x, 1. - position.y);
  place(position.xy * field, 0.);
}`;

/** A shader run over every pixel of a target. It reads its place from `uv`. */
export class Pass<Name extends string> {
  readonly #mesh: Mesh<Instances, FieldMaterial>;
  readonly uniforms: Record<Name, IUniform>;

  constructor(fragment: string, names: readonly Name[]) {
    this.uniforms = Object.fromEntries(names.map((name) => [name, { value: null }])) as Record<Name, IUniform>;
    const material = new FieldMaterial({
      vertex: VERTEX,
      fragment: `in vec2 uv;\n${fragment}`,
      uniforms: this.uniforms,
    });
    material.blending = NoBlending;
    this.#mesh = new Mesh(new Instances(), material);
    this.#mesh.geometry.instanceCount = 1;
    this.#mesh.frustumCulled = false;
  }

  compile(gl: WebGLRenderer, camera: Camera): void {
    gl.compile(this.#mesh, camera);
  }

  run(gl: WebGLRenderer, camera: Camera, stage: Stage, target: WebGLRenderTarget | null): void {
    this.#mesh.material.follow(stage);
    gl.setRenderTarget(target);
    gl.render(this.#mesh, camera);
  }

  dispose(): void {
    this.#mesh.geometry.dispose();
    this.#mesh.material.dispose();
  }
}
