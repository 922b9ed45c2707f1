/**
 * The eye looks down on the field from above its top edge, through a window that is the field itself. Depth recedes
 * towards one point, and yet whatever lies on the field is exactly where the classic look has it, so aiming is the same.
 */
export const SPACE = `
#define eye (field * vec2(.5, -.12))
#define eyeDistance (1.15 * field.y)
#define sun vec3(-.48, -.66, .58)

// x right, y down, z towards the viewer.
vec2 project(vec3 point) {
  return eye + (point.xy - eye) * eyeDistance / (eyeDistance - point.z);
}

vec3 shade(vec3 tint, vec3 normal) {
  float light = max(dot(normal, sun), 0.);
  float shine = pow(max(dot(normal, normalize(sun + vec3(0, 0, 1))), 0.), 24.);
  // A light theme's inks are dark, and have no room to be shaded darker.
  tint = mix(tint, sqrt(tint), 1. - inks[0].g);
  return mix(tint * (.16 + .88 * light) + inks[3] * .07 * (1. - light), vec3(1), .3 * shine);
}

float hash(float seed) {
  return fract(sin(seed * 12.9898) * 437.585);
}
`;

/** After a longer gap than this, in frames, whatever blew up in it has long since settled. */
export const STALE = 20;
