import type { Shaders } from '../field-material.ts';
import { SPRITE_COVER, SPRITE_VERTEX } from '../sprite-batch.ts';
import { SPACE } from './space.ts';

// A sprite stays one quad, and the shader finds its voxels, so thousands of them cost the main thread nothing.

/** Follows the line of sight back through the sprite, voxel by voxel, to the first wall that it meets. */
export const VOXEL_SIDES: Shaders = {
  vertex: `${SPACE}
out vec2 inside;
flat out vec4 cell;
flat out float depth;

void main() {
  vec2 corner = snap(first.xy);
  depth = clamp(.75 * second.w, 2., .028 * field.y);
  vec2 low = min(corner, project(vec3(corner, -depth)));
  vec2 high = max(corner + first.zw, project(vec3(corner + first.zw, -depth)));
  vec2 point = mix(low - .5, high + .5, position.xy);
  inside = point - corner;
  cell = vec4(second.xy, first.zw);
  place(point, second.z);
}`,
  fragment: `${SPACE}
uniform sampler2D atlas;
in vec2 inside;
flat in vec4 cell;
flat in float depth;

bool solid(vec2 voxel) {
  return all(greaterThanEqual(voxel, vec2(0))) && all(lessThan(voxel, cell.zw))
    && texelFetch(atlas, ivec2(cell.xy + voxel), 0).r > .5;
}

vec4 look(vec2 start, vec2 ray) {
  vec2 voxel = floor(start);
  if (solid(voxel)) return vec4(inks[ink] * .5, 1);
  vec2 way = sign(ray);
  vec2 stride = 1. / abs(ray);
  vec2 next = (way * (voxel - start + .5) + .5) * stride;
  for (int i = 0; i < 24; i++) {
    float along = min(next.x, next.y);
    if (along > 1.) break;
    vec2 axis = next.x < next.y ? vec2(1, 0) : vec2(0, 1);
    voxel += axis * way;
    next += axis * stride;
    if (solid(voxel)) return vec4(.66 * shade(inks[ink], vec3(-axis * way, 0)), 1) * (1. - .5 * along);
  }
  return vec4(0);
}

void main() {
  vec2 ray = (here - eye) * depth / eyeDistance + 1e-4;
  // Dark walls behind a dark face would clog its detail, so under a light theme they are fainter.
  colour = (look(inside + .25 / zoom, ray) + look(inside - .25 / zoom, ray)) * (.3 + .2 * inks[0].g) * opacity;
}`,
};

/** The faces towards the player: brightest at the top, each voxel bevelled where there are pixels enough to show it. */
export const VOXEL_FRONTS: Shaders = {
  vertex: SPRITE_VERTEX,
  fragment: `${SPRITE_COVER}
in float down;

void main() {
  vec2 within = fract(texel) - .5;
  float bevel = -dot(within * within * within, vec2(.7, 1.1)) * smoothstep(1.5, 4., zoom);
  float grain = fract(sin(dot(floor(texel), vec2(12.99, 78.23))) * 437.585);
  vec3 face = mix(inks[ink], vec3(1), .3 * (1. - down) * (1. - down)) * (1.02 - .16 * down - .07 * grain + bevel);
  colour = vec4(min(face, 1.), 1) * cover() * opacity;
}`,
};
