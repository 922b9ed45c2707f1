import type { ReactNode } from 'react';
import type { Shaders } from '../field-material.ts';
import type { Instances } from '../instances.ts';
import { Layer } from '../layer.tsx';
import type { Viewer } from '../viewer.ts';
import { LIGHTING, type LitProps } from './lighting.ts';

/** first: its height on the field, and how far back it reaches. It widens as it goes, as a view does. */
const SHADERS: Shaders = {
  overhangs: true,
  vertex: `
out vec2 across;

void main() {
  float back = position.y * first.y;
  across = vec2((position.x - .5) * (field.x + 2.4 * back), .5 * field.x + 1.2 * back);
  place(vec3(field.x / 2. + across.x, first.x, -back), 3.);
}`,
  fragment: `${LIGHTING}
in vec2 across;

vec4 paint() {
  vec2 cell = vec2(across.x, here.z - .12 * motion) * 12. / field.y;
  vec2 gap = abs(fract(cell - .5) - .5) / fwidth(cell);
  vec2 lines = max(1.1 - gap, 0.) * min(.09 / fwidth(cell), 1.);
  float line = max(lines.x, lines.y);
  float far = -here.z / (2.4 * field.y);
  float fade = (1. - far * far) * (1. - far) * min(.6 * (1. - abs(across.x) / across.y) / (far + .001), 1.);
  vec3 glow = lamplight(vec3(0, -1, 0));
  float bright = max(glow.r, max(glow.g, glow.b));
  vec3 tint = mix(inks[ink], inks[2], smoothstep(.05, .7, far));
  return vec4(mix(tint, glow / max(bright, .001), min(2. * bright, 1.)), (.07 + .3 * far + .42 * line + .5 * bright) * fade);
}`,
};

/** The lives and the wave stand in the sixteenth of the field below it. A field that wraps has no down. */
function fill(instances: Instances, { game: { field } }: Viewer): void {
  if (!field.wraps) instances.push((field.height * 15) / 16, 2.4 * field.height, 0, 0, 0, 0, 0, 0);
}

/** A grid that runs back from the foot of the field, and catches the light of what falls near it. */
export function Ground({ lamps }: LitProps): ReactNode {
  return <Layer shaders={SHADERS} uniforms={lamps.uniforms} fill={fill} />;
}
