import { GLSL3, type IUniform, RawShaderMaterial } from 'three';
import { type Game, MOST_BANDS } from '../../core/game.ts';
import type { Palette, Stage } from '../../render/renderer.ts';

/** `snap` finds the nearest device pixel. With `round`, each GPU would choose which way a half goes. */
const COMMON = `
precision highp float;
uniform vec3 view;
uniform float time;
uniform vec3 inks[5];
#define field view.xy
#define zoom view.z
#define snap(point) (floor(point * zoom + .5) / zoom)
`;

const VERTEX = `
in vec3 position;
in vec4 first;
in vec4 second;
out vec2 here;
flat out int ink;
flat out float opacity;

void place(vec2 point, float ownInk) {
  here = point;
  ink = int(ownInk);
  opacity = 1. - fract(ownInk);
  gl_Position = vec4((point / field * 2. - 1.) * vec2(1, -1), 0, 1);
}
`;

const FRAGMENT = `
uniform vec3 bands[${MOST_BANDS}];
uniform int bandCount;
in vec2 here;
flat in int ink;
flat in float opacity;
out vec4 colour;

void paint(float cover) {
  int shown = bandCount < 0 ? ink : 0;
  for (int i = 0; i < bandCount; i++) {
    vec2 limits = snap(bands[i].xy);
    if (here.y >= limits.x && here.y < limits.y) shown = int(bands[i].z);
  }
  colour = vec4(inks[shown], 1) * cover * opacity;
}
`;

export interface Shaders {
  /** It calls `place(point, ink)`, with a point of the field. */
  readonly vertex: string;
  /** It sets `colour`, premultiplied, or calls `paint(cover)` for the ink that shows at that point. */
  readonly fragment: string;
  readonly uniforms?: Record<string, IUniform>;
  /** Whether the game's colour bands lie over it. @default true */
  readonly film?: boolean;
}

/** A material whose shaders work in the field's own pixels and the theme's inks. Nothing has a depth buffer. */
export class FieldMaterial extends RawShaderMaterial {
  readonly #view = new Float32Array(3);
  readonly #time = { value: 0 };
  readonly #inks = new Float32Array(3 * 5);
  readonly #bands = new Float32Array(3 * MOST_BANDS);
  readonly #bandCount = { value: -1 };
  readonly #film: boolean;
  #game: Game | undefined;
  #palette: Palette | undefined;

  constructor({ vertex, fragment, uniforms, film = true }: Shaders) {
    super({
      glslVersion: GLSL3,
      vertexShader: COMMON + VERTEX + vertex,
      fragmentShader: COMMON + FRAGMENT + fragment,
      transparent: true,
      premultipliedAlpha: true,
    });
    this.#film = film;
    this.uniforms = {
      ...uniforms,
      view: { value: this.#view },
      time: this.#time,
      inks: { value: this.#inks },
      bands: { value: this.#bands },
      bandCount: this.#bandCount,
    };
  }

  follow({ game, palette, width, time }: Stage): void {
    this.#view[0] = game.field.width;
    this.#view[1] = game.field.height;
    this.#view[2] = width / game.field.width;
    this.#time.value = time;
    if (game === this.#game && palette === this.#palette) return;
    this.#game = game;
    this.#palette = palette;
    const bands = this.#film ? game.bands : undefined;
    this.#inks.set(palette.inks.flat());
    this.#bands.set(bands?.flatMap(({ top, bottom, ink }) => [top, bottom, ink]) ?? []);
    this.#bandCount.value = bands?.length ?? -1;
  }
}
