import type { ReactNode } from 'react';
import type { Shaders } from '../field-material.ts';
import type { Instances } from '../instances.ts';
import { Layer } from '../layer.tsx';
import type { Viewer } from '../viewer.ts';
import { CHANCE, type LitProps } from './lighting.ts';

const POOL = `
in vec2 fromCentre;
flat in float strength;

vec4 paint() {
  float light = max(1. - length(fromCentre), 0.);
  return vec4(inks[ink], strength * light * light * light);
}`;

const OUTPUTS = `
out vec2 fromCentre;
flat out float strength;
`;

/** first: its centre, its radius, its strength. second: its ink. */
const GLOWS: Shaders = {
  vertex: `${OUTPUTS}
void main() {
  fromCentre = position.xy * 2. - 1.;
  strength = first.w;
  place(vec3(first.xy + fromCentre * first.z, .001 * field.y), second.x);
}`,
  fragment: POOL,
};

/** A haze around each lamp, so that a shot stands out from the stars. */
export function Glows({ lamps }: LitProps): ReactNode {
  const fill = (instances: Instances): void => {
    for (const { x, y, reach, strength, ink } of lamps.all)
      instances.push(x, y, 0.17 * reach * Math.max(strength, 1), 0.4 * strength, ink, 0, 0, 0);
  };
  return <Layer shaders={GLOWS} fill={fill} />;
}

const STAR_COUNT = 360;
const STAR_INKS = [0, 3, 3, 0, 3, 4];

/** Each drifts slowly forwards from far behind the field. first: its number, its ink, and how low the sky reaches. */
const STARS: Shaders = {
  overhangs: true,
  vertex: `${CHANCE}${OUTPUTS}
void main() {
  vec3 chance = hash3(first.x * 1.618);
  float near = fract(chance.z + motion / 3000.);
  float size = hash(first.x + .5);
  vec3 centre = vec3(field * (.5 + chance.xy * 2.8), -field.y * (2.6 - 2.4 * near));
  fromCentre = position.xy * 2. - 1.;
  strength = (.5 + .6 * size * size) * smoothstep(0., .2, near) * (1. - smoothstep(.8, 1., near)) * step(centre.y, first.z);
  place(centre + vec3(fromCentre * max(field.y * .008 * (.5 + size), 2.6 / zoomAt(centre)), 0), first.y);
}`,
  fragment: POOL,
};

function fillStars(instances: Instances, { game: { field } }: Viewer): void {
  const lowest = field.height * (field.wraps ? 2 : 0.8);
  for (let star = 0; star < STAR_COUNT; star++) {
    instances.push(star, STAR_INKS[star % STAR_INKS.length] as number, lowest, 0, 0, 0, 0, 0);
  }
}

export function Stars(): ReactNode {
  return <Layer shaders={STARS} fill={fillStars} />;
}
