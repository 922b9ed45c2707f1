import { DoubleSide, FrontSide, type IUniform, ShaderMaterial, UniformsLib, UniformsUtils } from 'three';
import { MOST_BANDS } from '../../core/game.ts';
import type { Mark } from '../../core/picture.ts';

const COMMON = `
#include <common>
uniform vec2 field;
uniform float motion;
uniform vec3 inks[5];

// Seen square on, a point moves to the nearest device pixel, as on the 2D canvas. A half always goes up.
vec2 snap(vec2 point, float zoom) {
  return isOrthographic ? floor(point * zoom + .501) / zoom : point;
}
`;

const VERTEX = `
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
uniform vec4 viewport;
in vec4 first;
in vec4 second;
out vec3 here;
flat out int ink;
flat out float opacity;
flat out float zoom;

vec4 inView(vec3 point) {
  return modelViewMatrix * vec4(vec3(point.x - field.x / 2., field.y / 2. - point.y, point.z) / field.y, 1);
}

// Device pixels to one of the field's.
float zoomAt(vec3 point) {
  float distance = max((projectionMatrix * inView(point)).w, 1e-4);
  return projectionMatrix[0][0] * viewport.z / 2. * length(modelViewMatrix[0].xyz) / field.y / distance;
}

void place(vec3 point, float tint) {
  here = point;
  ink = int(tint);
  opacity = 1. - fract(tint);
  zoom = zoomAt(point);
  vec4 mvPosition = inView(point);
  gl_Position = projectionMatrix * mvPosition;
  #include <logdepthbuf_vertex>
  #include <clipping_planes_vertex>
  #include <fog_vertex>
}
`;

const FRAGMENT = `
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
uniform vec3 bands[${MOST_BANDS}];
uniform int bandCount;
in vec3 here;
flat in int ink;
flat in float opacity;
flat in float zoom;

// The ink that shows here through the game's colour bands.
vec3 filmed() {
  int shown = bandCount < 0 ? ink : 0;
  for (int i = 0; i < bandCount; i++) {
    vec2 limits = snap(bands[i].xy, zoom);
    if (here.y >= limits.x && here.y < limits.y) shown = int(bands[i].z);
  }
  return inks[shown];
}
`;

const MAIN = `
void main() {
  vec4 diffuseColor = paint();
  #ifndef OVERHANGS
  if (any(lessThan(here.xy, vec2(0))) || any(greaterThan(here.xy, field))) discard;
  #endif
  #include <clipping_planes_fragment>
  #include <logdepthbuf_fragment>
  gl_FragColor = sRGBTransferEOTF(clamp(diffuseColor * vec4(1, 1, 1, opacity), 0., 1.));
  #include <colorspace_fragment>
  #include <fog_fragment>
}`;

/** The field's space is in its own pixels: x right, y down and z towards the viewer. */
export interface Shaders {
  /** Its `main` calls `place(point, tint)`, with a point in the field's space. */
  readonly vertex: string;
  /** It defines `vec4 paint()`, in sRGB. */
  readonly fragment: string;
  /** Whether it has a far side, and hides what is behind it. */
  readonly solid?: boolean;
  /** Whether it is drawn past the edges of the field. */
  readonly overhangs?: boolean;
}

/** A mark's ink and opacity in one number: the whole part is the ink, and the rest how far it has faded. */
export function tintOf({ ink, opacity }: Mark): number {
  return ink + 1 - opacity;
}

/** An unlit material, like any other to a camera, depth, fog and clipping planes, whose shaders work in the field's space. */
export class FieldMaterial extends ShaderMaterial {
  constructor({ vertex, fragment, solid = false, overhangs = false }: Shaders, uniforms: Record<string, IUniform>) {
    super({
      vertexShader: COMMON + VERTEX + vertex,
      fragmentShader: COMMON + FRAGMENT + fragment + MAIN,
      uniforms: { ...UniformsUtils.clone(UniformsLib.fog), ...uniforms },
      defines: { OVERHANGS: overhangs },
      side: solid ? FrontSide : DoubleSide,
      depthWrite: solid,
      transparent: true,
      fog: true,
      clipping: true,
      toneMapped: false,
    });
  }
}
