import {
  type Camera,
  type IUniform,
  Mesh,
  NoBlending,
  PlaneGeometry,
  ShaderMaterial,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';

const VERTEX = `
out vec2 place;

void main() {
  place = uv;
  gl_Position = vec4(position, 1);
}`;

/** A shader run over every pixel of a target. It reads where it is from `place`. */
export class Pass<Name extends string> {
  readonly #mesh: Mesh<PlaneGeometry, ShaderMaterial>;
  readonly uniforms: Record<Name, IUniform>;

  constructor(fragment: string, names: readonly Name[]) {
    this.uniforms = Object.fromEntries(names.map((name) => [name, { value: null }])) as Record<Name, IUniform>;
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: `in vec2 place;\n${fragment}`,
      uniforms: this.uniforms,
      blending: NoBlending,
      depthTest: false,
    });
    this.#mesh = new Mesh(new PlaneGeometry(2, 2), material);
    this.#mesh.frustumCulled = false;
  }

  compile(gl: WebGLRenderer, camera: Camera): void {
    gl.compile(this.#mesh, camera);
  }

  run(gl: WebGLRenderer, camera: Camera, target: WebGLRenderTarget | null): void {
    gl.setRenderTarget(target);
    gl.render(this.#mesh, camera);
  }

  dispose(): void {
    this.#mesh.geometry.dispose();
    this.#mesh.material.dispose();
  }
}
