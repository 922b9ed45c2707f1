import { GLSL3, type IUniform, RawShaderMaterial } from 'three';
import type { Palette, Stage } from '../../browser/renderer.ts';
import { MOST_BANDS } from '../../core/define-game.ts';
import type { Game } from '../../core/game.ts';

const COMMON = `
precision highp float;
uniform vec3 view;
#define field view.xy
#define zoom view.z
`;

const VERTEX = `
in vec3 position;
in vec4 first;
in vec4 second;
out float fieldY;
flat out int ink;

void place(vec2 point, float ownInk) {
  fieldY = point.y;
  ink = int(ownInk);
  gl_Position = vec4((point / field * 2. - 1.) * vec2(1, -1), 0, 1);
}
`;

const FRAGMENT = `
uniform vec3 inks[5];
uniform vec3 bands[${MOST_BANDS}];
uniform int bandCount;
in float fieldY;
flat in int ink;
out vec4 colour;

void paint(float cover) {
  int shown = bandCount < 0 ? ink : 0;
  for (int i = 0; i < bandCount; i++) {
    vec2 limits = round(bands[i].xy * zoom) / zoom;
    if (fieldY >= limits.x && fieldY < limits.y) shown = int(bands[i].z);
  }
  colour = vec4(inks[shown], 1) * cover;
}
`;

/** A material that draws flat on the field. Its vertex shader calls `place`, and its fragment shader `paint`. */
export class FlatMaterial extends RawShaderMaterial {
  readonly #view = new Float32Array(3);
  #game: Game | undefined;
  #palette: Palette | undefined;

  constructor(vertex: string, fragment: string, uniforms: Record<string, IUniform> = {}) {
    super({
      glslVersion: GLSL3,
      vertexShader: COMMON + VERTEX + vertex,
      fragmentShader: COMMON + FRAGMENT + fragment,
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
    });
    this.uniforms = {
      ...uniforms,
      view: { value: this.#view },
      inks: { value: [] },
      bands: { value: [] },
      bandCount: { value: 0 },
    };
  }

  follow({ game, palette, width }: Stage): void {
    this.#view[0] = game.field.width;
    this.#view[1] = game.field.height;
    this.#view[2] = width / game.field.width;
    if (game === this.#game && palette === this.#palette) return;
    this.#game = game;
    this.#palette = palette;
    const bands = new Float32Array(3 * MOST_BANDS);
    bands.set(game.bands?.flatMap(({ top, bottom, ink }) => [top, bottom, ink]) ?? []);
    this.#set('inks', new Float32Array(palette.inks.flat()));
    this.#set('bands', bands);
    this.#set('bandCount', game.bands?.length ?? -1);
  }

  #set(name: string, value: unknown): void {
    (this.uniforms[name] as IUniform).value = value;
  }
}
