import type { Shape } from '../../../core/art.ts';
import type { Mark } from '../../../core/picture.ts';
import type { Viewer } from '../viewer.ts';

const MOST_LAMPS = 6;
const FLASH_FRAMES = 30;

/** How solids are lit: by a sun from the upper left, a cool light from the other side, and the lamps. */
export const LIGHTING = `
// x, y, how far it reaches, and its ink. Its strength is apart.
uniform vec4 lamps[${MOST_LAMPS}];
uniform float strengths[${MOST_LAMPS}];

vec3 lamplight(vec3 normal) {
  vec3 light = vec3(0);
  for (int i = 0; i < ${MOST_LAMPS}; i++) {
    if (strengths[i] == 0.) break;
    vec3 toLamp = vec3(lamps[i].xy, .12 * lamps[i].z) - here;
    float near = max(1. - length(toLamp) / lamps[i].z, 0.);
    light += mix(inks[int(lamps[i].w)], vec3(1), .3) * strengths[i] * near * near * (.35 + max(dot(normal, normalize(toLamp)), 0.));
  }
  return light;
}

// Every facet is flat. The field's y runs down, which turns the cross product round.
vec3 facing() {
  return normalize(cross(dFdy(here), dFdx(here)));
}

vec3 lit(vec3 tint, vec3 normal) {
  const vec3 sun = vec3(-.36, -.56, .75);
  float day = max(dot(normal, sun), 0.);
  float shine = pow(max(dot(normal, normalize(sun + vec3(0, -.2, .3))), 0.), 30.);
  float rim = max(dot(normal, vec3(.8, .45, -.2)), 0.);
  // A light theme's inks are dark, and have no room to be shaded darker.
  tint = mix(tint, sqrt(tint), .6 * (1. - inks[0].g));
  return tint * (.15 + .98 * day) + .18 * shine + inks[3] * .22 * rim + lamplight(normal) * (.3 + .6 * tint);
}
`;

export interface Lamp extends Pick<Mark, 'x' | 'y' | 'ink'> {
  readonly reach: number;
  readonly strength: number;
}

/** What gives light: whatever has just blown up, and whatever is as thin as a shot. */
export class Lamps {
  /** The brightest first. */
  all: Lamp[] = [];
  readonly uniforms = {
    lamps: { value: new Float32Array(4 * MOST_LAMPS) },
    strengths: { value: new Float32Array(MOST_LAMPS) },
  };
  #flashes: (Lamp & { readonly born: number })[] = [];

  follow({ picture, game, time, lively }: Viewer): void {
    const unit = game.field.height / 256;
    for (let index = 0; index < picture.bursts.count && lively; index++) {
      const mark = picture.bursts.at(index);
      this.#flashes.unshift({ ...middleOf(mark), reach: 56 * unit + mark.shape.width, strength: 2.6, born: time });
    }
    this.#flashes = this.#flashes.filter(({ born }) => time - born < FLASH_FRAMES);
    this.all = this.#flashes.map((flash) => ({
      ...flash,
      strength: flash.strength * (1 - (time - flash.born) / FLASH_FRAMES) ** 2,
    }));
    for (const marks of [picture.sprites, picture.outlines]) {
      for (let index = 0; index < marks.count; index++) {
        const mark = marks.at(index);
        const { left, right, top, bottom } = mark.shape;
        const isShot = right - left <= 3 * unit && bottom - top <= 8 * unit;
        if (isShot) this.all.push({ ...middleOf(mark), reach: 48 * unit, strength: 1.3 * mark.opacity });
      }
    }

    const { lamps, strengths } = this.uniforms;
    this.all.sort((one, other) => other.strength - one.strength);
    strengths.value.fill(0);
    this.all.slice(0, MOST_LAMPS).forEach(({ x, y, reach, ink, strength }, index) => {
      lamps.value.set([x, y, reach, ink], 4 * index);
      strengths.value[index] = strength;
    });
  }
}

function middleOf({ x, y, ink, shape }: Mark<Shape>): Pick<Mark, 'x' | 'y' | 'ink'> {
  return { x: x + (shape.left + shape.right) / 2, y: y + (shape.top + shape.bottom) / 2, ink };
}

export interface LitProps {
  readonly lamps: Lamps;
}

/** For vertex shaders. */
export const CHANCE = `
float hash(float seed) {
  return fract(sin(seed * 12.9898) * 437.585);
}

vec3 hash3(float seed) {
  return vec3(hash(seed), hash(seed + 1.3), hash(seed + 2.7)) - .5;
}

// Turns a point about an axis that the seed picks.
vec3 tumble(vec3 point, float seed, float angle) {
  vec3 axis = normalize(hash3(seed) + .001);
  return mix(dot(axis, point) * axis, point, cos(angle)) + cross(axis, point) * sin(angle);
}

// Three's shapes have y up.
#define corner (position * vec3(1, -1, 1))
`;

/** The fragment shader of a plain solid. */
export const PLAIN = `${LIGHTING}
vec4 paint() {
  return vec4(lit(inks[ink], facing()), 1);
}`;
